// One bit for each position in which the waiting side has all its pieces down. Bit (m, w, g) stands
// for the position in which the mover holds the representative of row m, and the waiting side
// symmetry g of that of class w. The columns go by class, and within it by symmetry.
//
// The matrix is cut into strips of 512 columns, and a strip is stored as one Line for each row. A
// band has as many rows as a strip has classes: 64, or 128 on an oblong board. The lines of a band
// are counted strip after strip, and each 64 of them are a tile.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/index/set_classes.hpp"
#include "core/platform/memory.hpp"

namespace teeko {

inline constexpr std::size_t kTileLines = 64;

/// One cache line. Eight columns in a row have the same bit of eight words in a row. So turning the
/// board is one byte shuffle at any vector width, for one class or for two of an oblong board.
struct alignas(64) Line {
  static constexpr std::size_t kWords = 32;
  static constexpr std::size_t kColumns = 16 * kWords;
  std::array<std::uint16_t, kWords> words{};

  constexpr bool has(std::size_t column) const {
    return (words[column % kWords] >> column / kWords & 1U) != 0;
  }
  constexpr void set(std::size_t column, bool value = true) {
    assert(column < kColumns);
    if (has(column) != value) words[column % kWords] ^= 1U << column / kWords;
  }
  constexpr bool operator==(const Line&) const = default;

  constexpr void flip(const Line& other) {
    for (std::size_t i = 0; i < kWords; ++i) words[i] ^= other.words[i];
  }

  constexpr Line operator-(const Line& other) const {
    Line rest;
    for (std::size_t i = 0; i < kWords; ++i) rest.words[i] = words[i] & ~other.words[i];
    return rest;
  }
};

using Tile = std::array<Line, kTileLines>;

/// One position in a run of lines, as the number of its bit.
class Bit {
 public:
  constexpr Bit() = default;
  constexpr explicit Bit(std::size_t number) : number_(number) {}
  constexpr Bit(std::size_t line, std::size_t column)
      : number_(line * Line::kColumns + column % Line::kWords * kPerWord + column / Line::kWords) {}

  constexpr std::size_t line() const { return number_ / Line::kColumns; }
  constexpr std::size_t column() const {
    return number_ % kPerWord * Line::kWords + word() % Line::kWords;
  }

  bool is_in(const Line* lines) const {
    return (reinterpret_cast<const std::uint16_t*>(lines)[word()] >> number_ % kPerWord & 1U) != 0;
  }

 private:
  static constexpr std::size_t kPerWord = Line::kColumns / Line::kWords;
  constexpr std::size_t word() const { return number_ / kPerWord; }

  std::uint32_t number_ = 0;
};

/// Which tile of which band.
struct TilePlace {
  std::size_t band = 0;
  std::size_t tile = 0;
};

/// How the matrix of a board is cut up. It takes no time to make, however large the game.
struct MatrixShape {
  explicit MatrixShape(Board board)
      : turns(board.symmetry_count()),
        side(Line::kColumns / turns),
        strips((SetClasses::count_on(board, board.pieces_each()) + side - 1) / side),
        bands(strips + (SetClasses::count_on(board, board.pieces_each() - 1) + side - 1) / side) {}

  std::size_t rows() const { return bands * side; }
  std::size_t tiles_per_band() const { return strips * side / kTileLines; }

  /// The tile that has `row` in `strip`, and the other way round.
  TilePlace place_of(std::size_t strip, std::size_t row) const {
    return {row / side, (strip * side + row % side) / kTileLines};
  }
  std::size_t strip_of(TilePlace place) const { return place.tile * kTileLines / side; }
  std::size_t first_row_of(TilePlace place) const {
    return place.band * side + place.tile * kTileLines % side;
  }

  std::size_t turns;   ///< the symmetries of the board
  std::size_t side;    ///< the rows of a band, and the classes of a strip
  std::size_t strips;  ///< there are as many bands of the movement layer, and they come first
  std::size_t bands;
};

/// The strips from `first` up to, but not including, `last`.
struct StripRange {
  std::size_t first = 0;
  std::size_t last = 0;

  std::size_t count() const { return last - first; }
  bool contains(std::size_t strip) const { return strip >= first && strip < last; }
};

/// The strips of a matrix that this process owns, all zero at first.
class BitMatrix {
 public:
  BitMatrix(MatrixShape shape, StripRange owned)
      : shape_(shape), owned_(owned), pages_(owned.count() * shape.rows() * sizeof(Line)) {}

  const MatrixShape& shape() const { return shape_; }
  StripRange owned() const { return owned_; }

  Line* strip(std::size_t strip) { return start_of(strip); }
  Line* tile(TilePlace place) { return strip(shape_.strip_of(place)) + shape_.first_row_of(place); }

  /// The lines in which a band crosses a strip.
  const Line* crossing(std::size_t band, std::size_t strip) const {
    return start_of(strip) + band * shape_.side;
  }

 private:
  Line* start_of(std::size_t strip) const {
    assert(owned_.contains(strip));
    return &pages_.as<Line>()[(strip - owned_.first) * shape_.rows()];
  }

  MatrixShape shape_;
  StripRange owned_;
  Pages pages_;
};

}  // namespace teeko
