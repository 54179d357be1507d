#include "core/table/table.hpp"

#include <optional>

#include "core/support/parallel.hpp"
#include "core/table/derive_layers.hpp"

namespace teeko {
namespace {

/// A table unpacks itself once its probes have cost about as much as that will, if it is this
/// small.
constexpr std::uint64_t kMostSelfUnpackedBytes = 256'000'000;
constexpr std::uint64_t kEntriesUnpackedPerProbe = 64;
constexpr std::uint64_t kProbesPerLastDrop = 16;

}  // namespace

Table::Table(TableFile file) : file_(std::move(file)), pages_(0), blocks_(file_.block_count()) {
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    indexes_[pieces] = &LayerIndex::of(game().board(), pieces);
    starts_[pieces + 1] = starts_[pieces] + index(pieces).size();
  }
  pages_ = Pages(game().goals().size() * starts_.back() * sizeof(Distance));
}

void Table::load_block(std::size_t goal, int pieces, std::size_t block) const {
  const std::size_t place = file_.first_block(goal, pieces) + block;
  BlockState& state = blocks_[place];
  if (state.loaded.load(std::memory_order_acquire)) return;
  const std::lock_guard lock(state.loading);
  if (state.loaded) return;
  const BlockRows rows = BlockLayout(index(pieces)).rows_of(block);
  const std::uint64_t length = index(pieces).row_length();
  const auto filled = entries(goal, pieces).subspan(rows.first * length, rows.count * length);
  file_.read_block(place, filled);
  if (pieces == kAllPieces) {
    // Only losses count here, so that no file can make `derive` and `unpack` disagree.
    for (Distance& entry : filled) entry = entry.is_loss() ? entry : Distance::never();
  }
  state.loaded.store(true, std::memory_order_release);
}

void Table::load_layer(std::size_t goal, int pieces) const {
  parallel_for(BlockLayout(index(pieces)).block_count(),
               [&](std::size_t block) { load_block(goal, pieces, block); });
}

std::span<const Distance> Table::layer(std::size_t goal, int pieces) const {
  if (pieces < kAllPieces - 1 && !unpacked_) {
    load_layer(goal, pieces);
  } else {
    unpack();
  }
  return entries(goal, pieces);
}

Distance Table::stored(const Position& position, std::size_t goal) const {
  const int pieces = position.pieces();
  const LayerIndex& layer = index(pieces);
  const auto [row, column] = layer.row_and_column(position);
  load_block(goal, pieces, row / BlockLayout(layer).rows_per_block());
  return shared_read(entries(goal, pieces)[row * layer.row_length() + column]);
}

Distance Table::derive(const Position& position, std::size_t goal) const {
  const int pieces = position.pieces();
  if (pieces < kAllPieces - 1) return stored(position, goal);
  if (pieces == kAllPieces) {
    if (const Distance own = stored(position, goal); own.is_loss()) return own;
  }
  if (const Figure* figure = game().figure(position.waiting)) {
    const bool won = pieces < kAllPieces && figure->points >= game().goals()[goal];
    return won ? Distance::of(0) : Distance::never();
  }

  const int sign = game().chooser(position) == position.to_move ? 1 : -1;
  std::optional<Distance> best;
  game().for_each_move(position, [&](Move move) {
    const Position child = position.after(move);
    const Distance next = pieces < kAllPieces ? derive(child, goal) : stored(child, goal);
    if (pieces == kAllPieces && !next.is_loss()) return;
    if (!best || sign * next.before().merit() > sign * best->merit()) best = next.before();
  });
  return best.value_or(Distance::never());
}

Distance Table::probe_cold(const Position& position, std::size_t goal) const {
  const std::uint64_t work = position.pieces() == kAllPieces - 1 ? kProbesPerLastDrop : 1;
  const std::uint64_t worth = unpacked_bytes() / sizeof(Distance) / kEntriesUnpackedPerProbe;
  const std::uint64_t before = cold_work_.fetch_add(work, std::memory_order_relaxed);
  if (before < worth && before + work >= worth && unpacked_bytes() <= kMostSelfUnpackedBytes &&
      unpacked_bytes() < available_memory()) {
    unpack();
  }
  return derive(position, goal);
}

void Table::unpack() const {
  if (unpacked_.load(std::memory_order_acquire)) return;
  const std::lock_guard lock(unpacking_);
  if (unpacked_) return;
  if (unpacked_bytes() > kMostSelfUnpackedBytes)
    require_memory(unpacked_bytes(), "unpacking the table");
  pages_.expect_full_use();
  for (std::size_t goal = 0; goal < game().goals().size(); ++goal) {
    for (const int pieces : kStoredLayers) load_layer(goal, pieces);
    derive_movement_wins(game(), entries(goal, kAllPieces));
    derive_last_drop(game(), game().goals()[goal], entries(goal, kAllPieces),
                     entries(goal, kAllPieces - 1));
  }
  unpacked_.store(true, std::memory_order_release);
}

}  // namespace teeko
