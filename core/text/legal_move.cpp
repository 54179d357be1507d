#include "core/text/legal_move.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {

Move spell_move(Board board, const Position& position, std::string_view word, Notation notation) {
  if (word == "pass") return Move::pass();
  std::string_view rest = word;
  if (const auto first = take_cell(board, rest, notation)) {
    if (rest.empty()) return Move::drop(*first);
    if (rest[0] == '-') rest.remove_prefix(1);
    if (const auto second = take_cell(board, rest, notation); second && rest.empty()) {
      const bool backward = notation.cells == CellNames::rowcol &&
                            !position.mover.contains(*first) && position.mover.contains(*second);
      return backward ? Move::step(*second, *first) : Move::step(*first, *second);
    }
  }
  refuse_as("not_a_move", "{} is not a move such as {}", excerpt(word),
            sample_moves(board, notation));
}

std::string already_over(const Game& game, const Position& position, std::size_t moves_played,
                         Notation notation) {
  const Outcome outcome = game.outcome(position);
  const std::string cause =
      outcome.figure != nullptr
          ? fmt::format("{} completed {}", name(opponent(position.to_move)),
                        format_figure(game.rules(), *outcome.figure, notation))
      : outcome.ending == Ending::blocked ? fmt::format("{} was blocked", name(position.to_move))
                                          : "it was drawn by the move limit (see --limit)";
  return "the game is already over: " + cause +
         (moves_played > 0 ? fmt::format(" on move {}", moves_played) : "");
}

InputError illegal_move(const Game& game, const Position& position, Move move, Notation notation) {
  const auto side = name(position.to_move);
  const std::string from = format_cell(game.board(), move.from, notation);
  const std::string to = format_cell(game.board(), move.to, notation);
  if (game.outcome(position).over())
    return InputError(already_over(game, position, 0, notation), {"game_over"});
  if (move.kind == Move::Kind::pass)
    return coded_error("may_not_pass", "{} has a move and may not pass", side);
  if (game.placing(position) != (move.kind == Move::Kind::drop)) {
    return game.placing(position)
               ? coded_error("must_drop", "{} still has a piece to drop", side)
               : coded_error("must_step",
                             "{} is a drop, but all pieces are on the board; a step is one word, "
                             "such as {}",
                             to, format_move(game.board(), game.moves(position).front(), notation));
  }
  if (move.kind == Move::Kind::step && !position.mover.contains(move.from))
    return coded_error("no_piece", "{} holds no {} piece", from, side);
  if (position.occupied().contains(move.to)) return coded_error("occupied", "{} is occupied", to);
  const Position after = position.after(move);
  if (move.kind == Move::Kind::drop)
    return coded_error("banned_move", "{} is not allowed: {}", to, game.ban_on_drop(after));
  if (!game.steps_from(move.from).contains(move.to))
    return coded_error("not_a_step", "{} is not one step from {}", to, from);
  const Figure* const figure = game.figure_held(after.mover, after.waiting);
  const std::string step = from + '-' + to;
  return figure == nullptr
             ? coded_error("banned_move", "these rules do not allow {}", step)
             : coded_error("uncovers", "{} uncovers {}'s figure ({})", step, name(after.to_move),
                           format_figure(game.rules(), *figure, notation));
}

void require_legal(const Game& game, const Position& position, Move move, Notation notation) {
  const MoveList legal = game.moves(position);
  if (std::find(legal.begin(), legal.end(), move) == legal.end())
    throw illegal_move(game, position, move, notation);
}

Move parse_move(const Game& game, const Position& position, std::string_view word,
                Notation notation) {
  const Move move = spell_move(game.board(), position, word, notation);
  require_legal(game, position, move, notation);
  return move;
}

}  // namespace teeko
