// The reader. A file holds only the losses of the movement layer, and nothing of the layer with
// the one before the last drop. The rest follows from those, in one of two ways with the same
// result: `probe` looks at the children of one position, and `for_each_late_row` fills in whole
// rows.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/platform/memory.hpp"
#include "core/support/lazy.hpp"
#include "core/table/block_cache.hpp"
#include "core/table/table_file.hpp"

namespace teeko {

/// Enough for a 5×5 table to unpack itself.
inline constexpr std::uint64_t kUsualCachePerGoal = 64'000'000;

/// The distances of all positions under one set of rules, with no limit. Safe across threads.
class Table {
 public:
  /// `cache_bytes` bounds the memory that probes make it take.
  explicit Table(TableFile file, std::optional<std::uint64_t> cache_bytes = std::nullopt);

  const Game& game() const { return file_.game(); }
  const TableFile& file() const { return file_; }
  const LayerIndex& index(int pieces) const { return *indexes_[pieces]; }
  int all_pieces() const { return game().board().all_pieces(); }

  /// `position` must be legal. After many probes a table that fits its cache unpacks itself.
  Distance probe(const Position& position, GoalPlace goal) const {
    if (!unpacked()) return probe_cold(position, goal);
    const int pieces = position.pieces();
    return all_layers_.made()[number(goal)][pieces][index(pieces).rank(position)];
  }

  /// Many probes, on all threads, sorted so that they share the blocks that they unpack.
  std::vector<Distance> probe_all(std::span<const Position> positions, GoalPlace goal) const;

  /// As `probe`, but always from the stored entries alone.
  Distance derive(const Position& position, GoalPlace goal) const;

  /// Makes every later probe one look-up. It takes `unpacked_bytes` of memory, whatever the cache.
  void unpack() const;
  bool unpacked() const { return all_layers_.ready(); }
  std::uint64_t unpacked_bytes() const { return unpacked_bytes_; }
  std::uint64_t cached_bytes() const { return blocks_.bytes(); }

  /// A whole layer, by its index. Illegal positions read as draws. The last two layers take nearly
  /// all of `unpacked_bytes`.
  std::span<const Distance> layer(GoalPlace goal, int pieces) const;

 private:
  class Reader;
  using Layers = std::array<const Distance*, kMostPieces + 1>;

  [[gnu::noinline]] Distance probe_cold(Position position, GoalPlace goal) const;
  bool is_last_drop(const Position& position) const {
    return position.pieces() == all_pieces() - 1;
  }
  std::uint64_t probes_worth(const Position& position) const;
  void count_cold_work(std::uint64_t probes) const;
  std::vector<Distance> derive_all(std::span<const Position> positions, GoalPlace goal) const;
  Pages unpack_stored_layer(GoalPlace goal, int pieces) const;
  std::vector<Pages> unpack_late_layers() const;

  TableFile file_;
  std::array<const LayerIndex*, kMostPieces + 1> indexes_{};
  std::array<std::size_t, kMostPieces + 1> rows_per_block_{};
  std::uint64_t unpacked_bytes_ = 0;

  mutable BlockCache blocks_;
  mutable std::vector<std::array<Lazy<Pages>, kMostPieces - 1>> early_layers_;  ///< by goal
  mutable Lazy<std::vector<Pages>> late_layers_;  ///< by goal: before the last drop, and then after
  mutable Lazy<std::vector<Layers>> all_layers_;  ///< by goal
  mutable std::atomic<std::uint64_t> cold_work_{0};
};

}  // namespace teeko
