// The eight symmetries of a square. Symmetry number g first swaps files and ranks if bit 2 is set,
// then mirrors the files if bit 0 is set, and the ranks if bit 1 is.
#pragma once

#include <array>
#include <cstdint>

#include "core/game/board.hpp"

namespace teeko {

inline constexpr int kSymmetries = 8;

constexpr Cell apply_symmetry(int symmetry, Board board, Cell cell) {
  const bool swap = (symmetry & 4) != 0;
  const int file = swap ? board.rank(cell) : board.file(cell);
  const int rank = swap ? board.file(cell) : board.rank(cell);
  const int last = board.size() - 1;
  return board.at((symmetry & 1) != 0 ? last - file : file,
                  (symmetry & 2) != 0 ? last - rank : rank);
}

/// The symmetry that does `first` and then `second`.
constexpr int compose(int second, int first) {
  // A swap turns an earlier mirror of the files into one of the ranks, and the other way round.
  const bool swap = (second & 4) != 0;
  return second ^ (swap ? (first & 4) | (first & 1) << 1 | (first & 2) >> 1 : first);
}

constexpr int inverse(int symmetry) {
  // All but the two quarter turns undo themselves.
  return symmetry == 5 ? 6 : symmetry == 6 ? 5 : symmetry;
}

/// The symmetries of one board, as look-up tables.
class Symmetries {
 public:
  explicit Symmetries(Board board) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      for (const Cell cell : board.cells()) {
        images_[symmetry][number(cell)] = CellSet(apply_symmetry(symmetry, board, cell));
      }
    }
  }

  CellSet apply(int symmetry, CellSet set) const {
    CellSet image;
    for (const Cell cell : set) image = image | images_[symmetry][number(cell)];
    return image;
  }

 private:
  std::array<std::array<CellSet, kMostCells>, kSymmetries> images_{};
};

}  // namespace teeko
