// Positions and moves as arrays hold them: the cells in reading order, with 1 for Black and -1 for
// White. The .npy files and Python share this.
#pragma once

#include <cstdint>
#include <span>

#include "core/game/arrangement.hpp"

namespace teeko {

constexpr std::int8_t side_code(Side side) { return side == Side::black ? 1 : -1; }

/// Reading order only mirrors the ranks, so it is its own inverse.
constexpr int reading_place(Board board, Cell cell) {
  return number(board.in_reading_order(number(cell)));
}

/// `cells` must be all 0.
inline void write_cells(Board board, const Position& position, std::span<std::int8_t> cells) {
  for (const Side side : {Side::black, Side::white}) {
    for (const Cell cell : position.cells_of(side))
      cells[reading_place(board, cell)] = side_code(side);
  }
}

inline Arrangement read_cells(Board board, std::span<const std::int8_t> cells) {
  std::uint64_t black = 0;
  std::uint64_t white = 0;
  auto cell = cells.begin();
  for (int rank = board.ranks() - 1; rank >= 0; --rank) {
    for (int file = 0; file < board.files(); ++file, ++cell) {
      black |= std::uint64_t{*cell == 1} << number(board.at(file, rank));
      white |= std::uint64_t{*cell == -1} << number(board.at(file, rank));
    }
  }
  return {CellSet(black), CellSet(white)};
}

/// Where a drop or a step stands in a table of its pieces by all cells.
struct MoveSlot {
  int piece = 0;  ///< among the mover's, in reading order; 0 for a drop
  int cell = 0;   ///< the one that it goes to

  static MoveSlot of(Board board, const Position& position, Move move) {
    MoveSlot slot{0, reading_place(board, move.to)};
    if (move.kind == Move::Kind::drop) return slot;
    for (const Cell own : position.mover)
      slot.piece += static_cast<int>(reading_place(board, own) < reading_place(board, move.from));
    return slot;
  }

  bool operator==(const MoveSlot&) const = default;
};

}  // namespace teeko
