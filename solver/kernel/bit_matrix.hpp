// One bit for each position in which the waiting side has all its pieces down. Bit (m, w, g) stands
// for the position in which the mover holds the representative of row m, and the waiting side
// symmetry g of that of class w.
//
// The matrix is cut into strips of 64 waiting classes, and a strip is stored as one Line for each
// row. A band is 64 rows, and a tile is where a band crosses a strip.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/game/symmetry.hpp"
#include "core/platform/memory.hpp"

namespace teeko {

inline constexpr std::size_t kTileSide = 64;

constexpr std::size_t strips_for(std::size_t classes) {
  return (classes + kTileSide - 1) / kTileSide;
}

/// 64 classes under 8 symmetries: one cache line. Each 16 bytes hold a word for every symmetry, so
/// turning the board is one byte shuffle at any vector width. On an oblong board the words of the
/// symmetries that it lacks stay 0.
struct alignas(64) Line {
  static constexpr std::size_t kGroups = 4;
  std::array<std::uint16_t, kGroups * kSymmetries> words{};

  constexpr bool has(std::size_t place, int symmetry) const {
    return (words[word_of(place, symmetry)] >> place / kGroups & 1U) != 0;
  }
  constexpr void set(std::size_t place, int symmetry, bool value = true) {
    if (has(place, symmetry) != value) words[word_of(place, symmetry)] ^= 1U << place / kGroups;
  }
  constexpr bool operator==(const Line&) const = default;

  constexpr void flip(const Line& other) {
    for (std::size_t i = 0; i < words.size(); ++i) words[i] ^= other.words[i];
  }

  constexpr Line operator-(const Line& other) const {
    Line rest;
    for (std::size_t i = 0; i < words.size(); ++i) rest.words[i] = words[i] & ~other.words[i];
    return rest;
  }

 private:
  static constexpr std::size_t word_of(std::size_t place, int symmetry) {
    assert(place < kTileSide && symmetry >= 0 && symmetry < kSymmetries);
    return place % kGroups * kSymmetries + symmetry;
  }
};

/// One position in a run of lines, as the number of its bit.
class Bit {
 public:
  constexpr Bit() = default;
  constexpr explicit Bit(std::size_t number) : number_(number) {}
  constexpr Bit(std::size_t line, std::size_t place, int symmetry)
      : number_(line * kPerLine + (place % Line::kGroups * kSymmetries + symmetry) * kPerWord +
                place / Line::kGroups) {}

  constexpr std::size_t line() const { return number_ / kPerLine; }
  constexpr std::size_t place() const {
    return number_ % kPerWord * Line::kGroups + word() % (kPerLine / kPerWord) / kSymmetries;
  }
  constexpr int symmetry() const { return static_cast<int>(word() % kSymmetries); }

  bool is_in(const Line* lines) const {
    return (reinterpret_cast<const std::uint16_t*>(lines)[word()] >> number_ % kPerWord & 1U) != 0;
  }

  static constexpr std::size_t kPerLine = 8 * sizeof(Line);

 private:
  static constexpr std::size_t kPerWord = 16;
  constexpr std::size_t word() const { return number_ / kPerWord; }

  std::uint32_t number_ = 0;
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
  BitMatrix(std::size_t bands, std::size_t all_strips, StripRange owned)
      : bands_(bands),
        all_strips_(all_strips),
        owned_(owned),
        pages_(owned.count() * bands * kTileSide * sizeof(Line)) {}

  std::size_t all_strips() const { return all_strips_; }
  StripRange owned() const { return owned_; }

  Line* strip(std::size_t strip) { return start_of(0, strip); }
  Line* tile(std::size_t band, std::size_t strip) { return start_of(band, strip); }
  const Line* tile(std::size_t band, std::size_t strip) const { return start_of(band, strip); }

 private:
  Line* start_of(std::size_t band, std::size_t strip) const {
    assert(band < bands_ && owned_.contains(strip));
    return &pages_.as<Line>()[((strip - owned_.first) * bands_ + band) * kTileSide];
  }

  std::size_t bands_;
  std::size_t all_strips_;
  StripRange owned_;
  Pages pages_;
};

}  // namespace teeko
