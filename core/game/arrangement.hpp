// Which positions can exist. Whatever puts one together from outside, be it from text, bit masks or
// an array, asks here.
#pragma once

#include <optional>

#include "core/game/game.hpp"

namespace teeko {

/// Pieces on a board, with as much of the turn as somebody has given.
struct Arrangement {
  CellSet black;
  CellSet white;
  std::optional<Side> to_move{};
  std::optional<int> clock{};

  constexpr bool all_down(Board board) const {
    return black.size() + white.size() >= board.all_pieces();
  }

  /// The side that the pieces call for, or once all are down the clock.
  constexpr Side side_in_turn(Board board) const {
    const bool even = all_down(board) ? clock.value_or(0) % 2 == 0 : black.size() <= white.size();
    return even ? Side::black : Side::white;
  }

  /// What is left out is as early in the game as it can be.
  constexpr Position position(Board board) const {
    if (to_move.value_or(side_in_turn(board)) == Side::black)
      return {black, white, Side::black, clock.value_or(0)};
    return {white, black, Side::white, clock.value_or(all_down(board) ? 1 : 0)};
  }
};

enum class Flaw {
  none,
  stray_piece,  ///< off the board, or on another
  too_many_pieces,
  unequal_drops,
  wrong_turn,  ///< for the number of drops
  early_clock,
  bad_clock,
  wrong_parity,  ///< of the clock, for the side to move
  illegal,       ///< see Game::legal
};

/// The first reason why `given` is no position of `game`.
inline Flaw flaw_in(const Game& game, const Arrangement& given) {
  const auto& [black, white, to_move, clock] = given;
  const Board board = game.board();
  if (black.overlaps(white) || !((black | white) - board.cells()).empty()) return Flaw::stray_piece;
  if (black.size() > board.pieces_each() || white.size() > board.pieces_each())
    return Flaw::too_many_pieces;
  const bool in_turn = !to_move || to_move == given.side_in_turn(board);
  if (given.all_down(board)) {
    if (clock && (*clock < 0 || *clock > kLongestClock)) return Flaw::bad_clock;
    if (clock && !in_turn) return Flaw::wrong_parity;
  } else {
    if (black.size() != white.size() && black.size() != white.size() + 1)
      return Flaw::unequal_drops;
    if (!in_turn) return Flaw::wrong_turn;
    if (clock.value_or(0) != 0) return Flaw::early_clock;
  }
  return game.legal(given.position(board)) ? Flaw::none : Flaw::illegal;
}

}  // namespace teeko
