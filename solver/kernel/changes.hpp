// The form in which the log holds the positions of one tile that one ply decided:
//
//   head    their distance, their strip, and which of the tile's 64 lines have any
//   bytes   those of these lines that are not zero
//   masks   for each of these lines, which of its 64 bytes those were
//
// The masks come last so that eight bytes may be read at any of the bytes.
#pragma once

#include <bit>
#include <cstring>
#include <string_view>

#include "core/game/value.hpp"
#include "solver/kernel/bit_matrix.hpp"

namespace teeko {

/// A bit for each line of a tile, or for each byte of a line.
using Mask = std::uint64_t;

/// Calls `visit` with the place of each bit of `mask`.
template <class Visit>
[[gnu::always_inline]] inline void for_each_bit(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(static_cast<std::size_t>(std::countr_zero(mask)));
}

struct ChangeHead {
  Mask lines = 0;
  std::uint32_t strip = 0;
  std::uint16_t size = 0;  ///< of the bytes and the masks
  Distance distance;
};

inline constexpr std::size_t kMostChangeBytes =
    sizeof(ChangeHead) + kTileSide * (sizeof(Line) + sizeof(Mask));

struct Change {
  ChangeHead head;
  const std::uint8_t* bytes = nullptr;

  const std::uint8_t* masks() const {
    return bytes + head.size - std::popcount(head.lines) * sizeof(Mask);
  }

  /// Calls `visit` with the Bit of each position in the tile.
  template <class Visit>
  void for_each_position(Visit visit) const {
    const std::uint8_t* byte = bytes;
    const std::uint8_t* next_mask = masks();
    for_each_bit(head.lines, [&](std::size_t line) {
      Mask mask = 0;
      std::memcpy(&mask, next_mask, sizeof(mask));
      next_mask += sizeof(mask);
      for_each_bit(mask, [&](std::size_t byte_place) {
        for_each_bit(*byte++, [&](std::size_t bit) {
          visit(Bit(line * Bit::kPerLine + 8 * byte_place + bit));
        });
      });
    });
  }
};

/// Calls `visit` for each change in a part of the log.
template <class Visit>
void for_each_change(std::string_view log, Visit visit) {
  while (!log.empty()) {
    Change change;
    log.copy(reinterpret_cast<char*>(&change.head), sizeof(ChangeHead));
    change.bytes = reinterpret_cast<const std::uint8_t*>(&log[sizeof(ChangeHead)]);
    log.remove_prefix(sizeof(ChangeHead) + change.head.size);
    visit(change);
  }
}

}  // namespace teeko
