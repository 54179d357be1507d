// The eight symmetries of a square. Symmetry number g first swaps files and ranks if bit 2 is set,
// then mirrors the files if bit 0 is set, and the ranks if bit 1 is. An oblong has those that do
// not swap, 0 to 3, and no composition leads out of them.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "core/game/board.hpp"

namespace teeko {

constexpr Cell apply_symmetry(int symmetry, Board board, Cell cell) {
  const bool swap = (symmetry & 4) != 0;
  const int file = swap ? board.rank(cell) : board.file(cell);
  const int rank = swap ? board.file(cell) : board.rank(cell);
  return board.at((symmetry & 1) != 0 ? board.files() - 1 - file : file,
                  (symmetry & 2) != 0 ? board.ranks() - 1 - rank : rank);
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
  explicit Symmetries(Board board) : count_(board.symmetry_count()) {
    for (int symmetry = 0; symmetry < count_; ++symmetry) {
      for (const Cell cell : board.cells()) {
        images_[symmetry][number(cell)] = CellSet(apply_symmetry(symmetry, board, cell));
      }
    }
  }

  int count() const { return count_; }

  CellSet apply(int symmetry, CellSet set) const {
    assert(symmetry < count_);
    CellSet image;
    for (const Cell cell : set) image = image | images_[symmetry][number(cell)];
    return image;
  }

 private:
  int count_;
  std::array<std::array<CellSet, kMostCells>, kSymmetries> images_{};
};

}  // namespace teeko
