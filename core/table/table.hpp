// The reader. A file holds only the losses of the movement layer, and nothing of the layer with
// seven pieces. The rest follows from those, in one of two ways with the same result: `probe` looks
// at the children of one position, and `unpack` fills in every position at once.
#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "core/platform/memory.hpp"
#include "core/support/lazy.hpp"
#include "core/table/table_file.hpp"

namespace teeko {

/// The distances of all positions under one set of rules, with no limit. Safe across threads.
/// A `goal` is a place in `game().goals()`.
class Table {
 public:
  explicit Table(TableFile file);

  const Game& game() const { return file_.game(); }
  const TableFile& file() const { return file_; }
  const LayerIndex& index(int pieces) const { return *indexes_[pieces]; }

  /// `position` must be legal. After many probes a small table unpacks itself.
  Distance probe(const Position& position, std::size_t goal) const {
    if (!unpacked_.load(std::memory_order_acquire)) return probe_cold(position, goal);
    const int pieces = position.pieces();
    return layers_[goal][pieces].made().as<Distance>()[index(pieces).rank(position)];
  }

  /// As `probe`, but always from the stored entries alone.
  Distance derive(const Position& position, std::size_t goal) const;

  /// Makes every later probe one look-up. It takes `unpacked_bytes` of memory.
  void unpack() const;
  std::uint64_t unpacked_bytes() const { return unpacked_bytes_; }

  /// A whole layer, by its index. Illegal positions read as draws.
  std::span<const Distance> layer(std::size_t goal, int pieces) const;

 private:
  Distance probe_cold(Position position, std::size_t goal) const;
  Distance stored(const Position& position, std::size_t goal) const;
  Pages unpack_layer(std::size_t goal, int pieces) const;

  TableFile file_;
  std::array<const LayerIndex*, kAllPieces + 1> indexes_{};
  std::uint64_t unpacked_bytes_ = 0;

  mutable std::vector<Lazy<PlainBlock>> blocks_;                         ///< by place in the file
  mutable std::vector<std::array<Lazy<Pages>, kAllPieces + 1>> layers_;  ///< by goal
  mutable std::atomic<std::uint64_t> cold_work_{0};
  mutable std::atomic<bool> unpacked_{false};
};

}  // namespace teeko
