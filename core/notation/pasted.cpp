#include "core/notation/pasted.hpp"

#include <algorithm>

#include "core/support/error.hpp"

namespace teeko {
namespace {

/// Whether a text that is neither was more likely meant as a game, which decides the message.
bool meant_as_game(const ReadGame& game) {
  const auto cell_marks = std::ranges::count_if(game.text, [](char c) {
    return c == '/' || c == '.' || c == '_' || c == '[' || c == '|' || c == ':' || c == '0';
  });
  return !game.record.tags.empty() || game.error_move > 1 || cell_marks <= 3;
}

}  // namespace

GameRecord read_legal_part(GameReader& games) {
  auto game = games.next();
  if (!game) refuse("the text holds no games");
  return std::move(game->record);
}

GameRecord read_pasted(const std::function<GameRecord()>& as_position, GameReader& as_games,
                       const Notes& note) {
  try {
    return as_position();
  } catch (const InputError&) {
    const auto game = as_games.next();
    if (game && game->error.empty()) {
      if (as_games.next()) note("not used: the games after the first");
      return game->record;
    }
    if (game && meant_as_game(*game)) throw InputError(game->error_with_place());
    throw;
  }
}

}  // namespace teeko
