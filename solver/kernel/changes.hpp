// The form in which the log holds the positions of one tile that one ply decided:
//
//   bytes   the bytes of the tile that are not zero
//   masks   for each word of eight bytes that has any, which of them those were
//   words   for each line that has any, which of its words those were
//   head    which lines those were, the positions' distance, the tile's number, and the sizes
//
// The head comes last so that eight bytes may be read at any place before it.
#pragma once

#include <bit>
#include <numeric>
#include <string_view>
#include <vector>

#include "core/game/value.hpp"
#include "solver/kernel/bit_matrix.hpp"

namespace teeko {

/// A bit for each line of a tile.
using Mask = std::uint64_t;

/// Calls `visit` with the place of each bit of `mask`.
template <class Visit>
[[gnu::always_inline]] inline void for_each_bit(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(static_cast<std::size_t>(std::countr_zero(mask)));
}

struct ChangeHead {
  Mask lines = 0;
  std::uint16_t tile = 0;
  std::uint16_t byte_count = 0;
  std::uint16_t mask_count = 0;
  Distance distance;

  /// Of all that comes before the head.
  std::size_t size() const { return byte_count + mask_count + std::popcount(lines); }
};

inline constexpr std::size_t kMostChangeBytes =
    kTileLines * (sizeof(Line) + sizeof(Line) / 8 + 1) + sizeof(ChangeHead);

struct Change {
  ChangeHead head;
  const std::uint8_t* bytes = nullptr;

  const std::uint8_t* masks() const { return bytes + head.byte_count; }
  const std::uint8_t* words() const { return masks() + head.mask_count; }

  /// Calls `visit` with the Bit of each position in the tile.
  template <class Visit>
  void for_each_position(Visit visit) const {
    const std::uint8_t* next_byte = bytes;
    const std::uint8_t* next_mask = masks();
    const std::uint8_t* next_words = words();
    for_each_bit(head.lines, [&](std::size_t line) {
      for_each_bit(*next_words++, [&](std::size_t word) {
        for_each_bit(*next_mask++, [&](std::size_t byte) {
          for_each_bit(*next_byte++, [&](std::size_t bit) {
            visit(Bit(line * Line::kColumns + 64 * word + 8 * byte + bit));
          });
        });
      });
    });
  }
};

/// Calls `visit` for each change in a part of the log, from the last to the first.
template <class Visit>
void for_each_change(std::string_view log, Visit visit) {
  while (!log.empty()) {
    Change change;
    log.copy(reinterpret_cast<char*>(&change.head), sizeof(ChangeHead),
             log.size() - sizeof(ChangeHead));
    log.remove_suffix(change.head.size() + sizeof(ChangeHead));
    change.bytes = reinterpret_cast<const std::uint8_t*>(log.data() + log.size());
    visit(change);
  }
}

/// The changes in a part of the log, by ascending tile.
inline std::vector<Change> changes_by_tile(std::string_view log) {
  std::vector<std::uint32_t> starts;
  for_each_change(log, [&](const Change& change) {
    if (starts.size() <= change.head.tile) starts.resize(change.head.tile + 1);
    ++starts[change.head.tile];
  });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Change> changes(starts.empty() ? 0 : starts.back());
  for_each_change(log, [&](const Change& change) { changes[--starts[change.head.tile]] = change; });
  return changes;
}

}  // namespace teeko
