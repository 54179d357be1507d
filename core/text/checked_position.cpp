#include "core/text/checked_position.hpp"

#include "core/text/format.hpp"

namespace teeko {
namespace {

InputError illegal_position(const Game& game, const Position& position, Notation notation) {
  if (const Figure* figure = game.figure_held(position.mover, position.waiting)) {
    return coded_error("holds_figure",
                       "illegal position: {} is to move but already holds a figure ({})",
                       name(position.to_move), format_figure(game.rules(), *figure, notation));
  }
  const auto ban = game.ban_on_drop(position);
  return coded_error("banned_position", "illegal position: {}",
                     ban.empty() ? "these rules do not allow it" : ban);
}

}  // namespace

InputError flaw_error(const Game& game, const Arrangement& given, Flaw flaw, Notation notation) {
  const Position position = given.position(game.board());
  const auto side = name(position.to_move);
  const auto in_turn = name(given.side_in_turn(game.board()));
  const Side crowded = given.black.size() > game.board().pieces_each() ? Side::black : Side::white;
  switch (flaw) {
    case Flaw::stray_piece:
      return InputError("the position has two pieces on a cell, or a piece off the board");
    case Flaw::too_many_pieces:
      return coded_error("too_many_pieces", "{} has {} pieces, and a side has only {}",
                         name(crowded), position.cells_of(crowded).size(),
                         game.board().pieces_each());
    case Flaw::unequal_drops:
      return coded_error(
          "unequal_drops",
          "Black has {} pieces and White {}, but Black drops first and the sides take turns",
          given.black.size(), given.white.size());
    case Flaw::wrong_turn:
      return coded_error("wrong_turn", "with {} pieces on the board {} is to move, not {}",
                         position.pieces(), in_turn, side);
    case Flaw::early_clock:
      return coded_error("early_clock", "the clock is 0 until the last drop, not {}",
                         position.clock);
    case Flaw::bad_clock:
      return coded_error("bad_clock", "the clock must be a whole number from 0 to {}, not {}",
                         kLongestClock, position.clock);
    case Flaw::wrong_parity:
      return coded_error("wrong_parity", "at clock {} {} is to move, not {}", position.clock,
                         in_turn, side);
    default:
      return illegal_position(game, position, notation);
  }
}

}  // namespace teeko
