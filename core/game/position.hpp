#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "core/game/board.hpp"

namespace teeko {

enum class Side : std::uint8_t { black, white };

constexpr Side opponent(Side side) { return side == Side::black ? Side::white : Side::black; }

struct Move {
  enum class Kind : std::uint8_t { drop, step, pass };

  Kind kind = Kind::pass;
  Cell from{};
  Cell to{};

  static constexpr Move drop(Cell to) { return {Kind::drop, Cell{}, to}; }
  static constexpr Move step(Cell from, Cell to) { return {Kind::step, from, to}; }
  static constexpr Move pass() { return {}; }

  constexpr bool operator==(const Move&) const = default;
};

/// The pieces as the side to move sees them. Colours matter only for notation.
struct Position {
  CellSet mover;
  CellSet waiting;
  Side to_move = Side::black;
  int clock = 0;  ///< plies since the last drop

  /// The position at the start of its layer: Black moves if the number of pieces is even.
  static constexpr Position of(CellSet black, CellSet white) {
    return black.size() == white.size() ? Position{black, white, Side::black}
                                        : Position{white, black, Side::white};
  }

  constexpr CellSet occupied() const { return mover | waiting; }
  constexpr int pieces() const { return occupied().size(); }
  constexpr bool placing(Board board) const { return mover.size() < board.pieces_each(); }
  constexpr CellSet cells_of(Side side) const { return side == to_move ? mover : waiting; }

  /// The position after `move`, which must be legal.
  constexpr Position after(Move move) const {
    const bool drop = move.kind == Move::Kind::drop;
    const CellSet moved = drop                            ? mover.with(move.to)
                          : move.kind == Move::Kind::step ? mover.without(move.from).with(move.to)
                                                          : mover;
    return {waiting, moved, opponent(to_move), drop ? 0 : clock + 1};
  }

  constexpr auto operator<=>(const Position&) const = default;
};

constexpr Position after_moves(Position position, std::span<const Move> moves) {
  for (const Move move : moves) position = position.after(move);
  return position;
}

}  // namespace teeko
