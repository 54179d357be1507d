#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/game/cell_set.hpp"

namespace teeko {

inline constexpr int kSmallestBoard = 3;
inline constexpr int kLargestBoard = 8;
inline constexpr int kMostCells = kLargestBoard * kLargestBoard;

/// Also the fewest and the most cells of a figure.
inline constexpr int kFewestEach = 3;
inline constexpr int kMostEach = 5;
inline constexpr int kUsualEach = 4;
inline constexpr int kMostPieces = 2 * kMostEach;

/// Of a square. An oblong has the first half of them; see symmetry.hpp.
inline constexpr int kSymmetries = 8;

/// A board, with the number of pieces that each side has for it. Files count from the left and
/// ranks from the bottom, both from 0.
class Board {
 public:
  constexpr explicit Board(int side) : Board(side, side) {}
  constexpr Board(int files, int ranks, int pieces_each = kUsualEach)
      : files_(static_cast<std::uint8_t>(files)),
        ranks_(static_cast<std::uint8_t>(ranks)),
        pieces_each_(static_cast<std::uint8_t>(pieces_each)) {}

  constexpr int files() const { return files_; }
  constexpr int ranks() const { return ranks_; }
  constexpr bool is_square() const { return files_ == ranks_; }
  constexpr int symmetry_count() const { return is_square() ? kSymmetries : kSymmetries / 2; }
  constexpr int cell_count() const { return files_ * ranks_; }
  constexpr CellSet cells() const {
    return CellSet(~std::uint64_t{0} >> (kMostCells - cell_count()));
  }

  constexpr int pieces_each() const { return pieces_each_; }
  constexpr int all_pieces() const { return 2 * pieces_each_; }

  constexpr bool has(int file, int rank) const {
    return file >= 0 && file < files_ && rank >= 0 && rank < ranks_;
  }
  constexpr Cell at(int file, int rank) const { return cell_numbered(rank * files_ + file); }
  constexpr int file(Cell cell) const { return number(cell) % files_; }
  constexpr int rank(Cell cell) const { return number(cell) / files_; }

  /// The cell that comes `place` cells after the top left one, as a page is read.
  constexpr Cell in_reading_order(int place) const {
    return at(place % files_, ranks_ - 1 - place / files_);
  }

  constexpr std::optional<Cell> centre() const {
    return cell_count() % 2 == 1 ? std::optional(at(files_ / 2, ranks_ / 2)) : std::nullopt;
  }

  /// Such as "5x6".
  std::string size_text() const { return std::to_string(files_) + 'x' + std::to_string(ranks_); }

  std::string name(Cell cell) const {
    return {static_cast<char>('a' + file(cell)), static_cast<char>('1' + rank(cell))};
  }

  constexpr bool operator==(const Board&) const = default;

 private:
  std::uint8_t files_;
  std::uint8_t ranks_;
  std::uint8_t pieces_each_;
};

/// A `T` for each board, with each number of pieces.
template <class T>
class ByBoard {
 public:
  constexpr T& operator[](Board board) {
    return all_.at(board.files() - kSmallestBoard)
        .at(board.ranks() - kSmallestBoard)
        .at(board.pieces_each() - kFewestEach);
  }

 private:
  static constexpr int kSides = kLargestBoard - kSmallestBoard + 1;
  std::array<std::array<std::array<T, kMostEach - kFewestEach + 1>, kSides>, kSides> all_{};
};

}  // namespace teeko
