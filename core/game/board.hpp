#pragma once

#include <optional>
#include <string>

#include "core/game/cell_set.hpp"

namespace teeko {

inline constexpr int kSmallestBoard = 4;
inline constexpr int kLargestBoard = 8;
inline constexpr int kMostCells = kLargestBoard * kLargestBoard;
inline constexpr int kPiecesEach = 4;
inline constexpr int kAllPieces = 2 * kPiecesEach;

/// A square board. Files count from the left and ranks from the bottom, both from 0.
class Board {
 public:
  constexpr explicit Board(int size) : size_(size) {}

  constexpr int size() const { return size_; }
  constexpr int cell_count() const { return size_ * size_; }
  constexpr CellSet cells() const {
    return CellSet(~std::uint64_t{0} >> (kMostCells - cell_count()));
  }

  constexpr bool has(int file, int rank) const {
    return file >= 0 && file < size_ && rank >= 0 && rank < size_;
  }
  constexpr Cell at(int file, int rank) const { return cell_numbered(rank * size_ + file); }
  constexpr int file(Cell cell) const { return number(cell) % size_; }
  constexpr int rank(Cell cell) const { return number(cell) / size_; }

  /// The cell that comes `place` cells after the top left one, as a page is read.
  constexpr Cell in_reading_order(int place) const {
    return at(place % size_, size_ - 1 - place / size_);
  }

  constexpr std::optional<Cell> centre() const {
    return size_ % 2 == 1 ? std::optional(at(size_ / 2, size_ / 2)) : std::nullopt;
  }

  std::string name(Cell cell) const {
    return {static_cast<char>('a' + file(cell)), static_cast<char>('1' + rank(cell))};
  }

  constexpr bool operator==(const Board&) const = default;

 private:
  int size_;
};

}  // namespace teeko
