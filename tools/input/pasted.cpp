#include "tools/input/pasted.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko {
namespace {

/// Such as "c3" or "c4-b3". A row of a board never has this form by itself.
bool is_lettered_move(std::string_view word) {
  return word.size() >= 2 && word.size() <= 7 && is_letter(word[0]) && is_digit(word[1]) &&
         word.find('/') == std::string_view::npos;
}

/// Whether a text that is neither was more likely meant as a game, which decides the message.
bool meant_as_game(std::string_view pasted, const ReadGame& game) {
  if (is_board(pasted)) return false;
  constexpr std::size_t kMarksOfABoard = 8;
  const std::string text = lower(pasted);
  std::size_t moves = 0;
  std::size_t board_marks = 0;
  for (const auto word : split(text, " \t\r\n,")) {
    if (is_lettered_move(word)) {
      ++moves;
    } else if (!is_digit(word[0]) || !word.ends_with('.') || word.size() > 4) {  // no move number
      board_marks += std::ranges::count_if(word, [](char c) {
        return std::string_view("/._-|[0bwxor").find(c) != std::string_view::npos;
      });
    }
  }
  return !game.record.tags.empty() || (moves >= 2 && game.record.moves.size() >= 2) ||
         (board_marks < kMarksOfABoard && !trim(text).starts_with('['));
}

}  // namespace

GameRecord read_legal_part(GameReader& games) {
  auto game = games.next();
  if (!game) games.refuse_as_empty();
  return std::move(game->record);
}

GameRecord read_pasted(std::string_view text, const std::function<GameRecord()>& as_position,
                       GameReader& as_games, const Notes& note) {
  try {
    return as_position();
  } catch (const InputError&) {
    const auto game = as_games.next();
    if (game && game->error.empty()) {
      // A result or a remark by itself would be the empty board, but only "*" asks for that.
      const GameRecord& record = game->record;
      if (record.moves.empty() && record.tags.empty() && trim(text) != "*") {
        if (trim(game->text).starts_with('[')) throw;  // a bad list of rows
        refuse_as("nothing_to_load", "the text holds neither a position nor a move");
      }
      for (const Note& remark : game->notes) note(remark);
      if (as_games.next()) note(coded_note("unused_games", "not used: the games after the first"));
      return record;
    }
    if (game && meant_as_game(text, *game)) game->refuse_it();
    throw;
  }
}

}  // namespace teeko
