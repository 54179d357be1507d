#include "core/notation/pasted.hpp"

#include <algorithm>

#include "core/notation/game_reader.hpp"
#include "core/notation/parse_position.hpp"
#include "core/support/error.hpp"

namespace teeko {
namespace {

/// Whether a text that is neither was more likely meant as a game, which decides the message.
bool meant_as_game(const ReadGame& game) {
  const auto cell_marks = std::ranges::count_if(
      game.text, [](char c) { return c == '/' || c == '.' || c == '_' || c == '['; });
  return !game.record.tags.empty() || game.error_move > 1 || cell_marks <= 3;
}

}  // namespace

GameRecord read_legal_part(const std::string& text, const Rules& usual_rules) {
  auto game = GameReader(LineReader::of_text(text), usual_rules).next();
  if (!game) refuse("the text holds no games");
  return std::move(game->record);
}

GameRecord read_pasted(const std::string& text, const Rules& usual_rules) {
  try {
    GameRecord record;
    record.rules = usual_rules;
    record.start = parse_position(Game(usual_rules), text);
    return record;
  } catch (const InputError&) {
    const auto game = GameReader(LineReader::of_text(text), usual_rules).next();
    if (game && game->error.empty()) return game->record;
    if (game && meant_as_game(*game)) throw InputError(game->error_with_place());
    throw;
  }
}

}  // namespace teeko
