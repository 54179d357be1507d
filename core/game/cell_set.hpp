#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace teeko {

/// Cells are numbered along the ranks from a1 = 0, so their numbers depend on the board's size.
enum class Cell : std::uint8_t {};

constexpr int number(Cell cell) { return static_cast<int>(cell); }
constexpr Cell cell_numbered(int number) { return static_cast<Cell>(number); }

/// A set of cells of a board of up to 8×8. It iterates in ascending order. In a large unit GCC runs
/// out of room to inline even its smallest functions, unless it is told to.
class CellSet {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    [[gnu::always_inline]] constexpr Cell operator*() const {
      return cell_numbered(std::countr_zero(rest_));
    }
    [[gnu::always_inline]] constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_;
  };

  constexpr CellSet() = default;
  constexpr explicit CellSet(std::uint64_t bits) : bits_(bits) {}
  constexpr explicit CellSet(Cell cell) : bits_(std::uint64_t{1} << number(cell)) {}

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(Cell cell) const { return overlaps(CellSet(cell)); }
  constexpr bool overlaps(CellSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr CellSet with(Cell cell) const { return *this | CellSet(cell); }
  constexpr CellSet without(Cell cell) const { return *this - CellSet(cell); }

  /// std::popcount is a library call unless the build assumes a newer processor.
  [[gnu::always_inline]] constexpr int size() const {
    std::uint64_t sums = bits_ - (bits_ >> 1 & 0x5555555555555555);
    sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
    return static_cast<int>(((sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
  }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

  constexpr CellSet operator|(CellSet other) const { return CellSet(bits_ | other.bits_); }
  constexpr CellSet operator-(CellSet other) const { return CellSet(bits_ & ~other.bits_); }
  constexpr auto operator<=>(const CellSet&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace teeko
