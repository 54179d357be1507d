#include "core/table/table.hpp"

#include "core/game/one_ply_back.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"
#include "core/table/whole_layers.hpp"

namespace teeko {
namespace {

/// A table unpacks itself once its probes have cost about as much as that will, if it is this
/// small.
constexpr std::uint64_t kMostSelfUnpackedBytes = 256'000'000;
constexpr std::uint64_t kEntriesUnpackedPerProbe = 64;
constexpr std::uint64_t kProbesPerLastDrop = 16;

}  // namespace

Table::Table(TableFile file)
    : file_(std::move(file)), blocks_(file_.block_count()), layers_(game().goals().size()) {
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    indexes_[pieces] = &LayerIndex::of(game().board(), pieces);
    unpacked_bytes_ += layers_.size() * index(pieces).size() * sizeof(Distance);
  }
}

Distance Table::stored(const Position& position, std::size_t goal) const {
  const int pieces = position.pieces();
  const LayerIndex& layer = index(pieces);
  const auto [row, column] = layer.row_and_column(position);
  const std::size_t rows = BlockLayout(layer).rows_per_block();
  const std::size_t block = row / rows;
  const PlainBlock& entries = blocks_[file_.first_block(goal, pieces) + block].get(
      [&] { return file_.read_block(goal, pieces, block); });
  return entries[row % rows * layer.row_length() + column];
}

Distance Table::derive(const Position& position, std::size_t goal) const {
  const int pieces = position.pieces();
  if (pieces < kAllPieces - 1) return stored(position, goal);
  const int points = game().goals()[goal];
  if (pieces < kAllPieces) {
    return one_ply_back(game(), position, points,
                        [&](const Position& child) { return derive(child, goal); });
  }
  // The file holds every loss, and a win needs only its lost children.
  const auto if_lost = [&](const Position& other) { return stored(other, goal).if_loss(); };
  if (const Distance own = if_lost(position); own.decided()) return own;
  return one_ply_back(game(), position, points, if_lost).if_win();
}

Distance Table::probe_cold(Position position, std::size_t goal) const {
  const std::uint64_t work = position.pieces() == kAllPieces - 1 ? kProbesPerLastDrop : 1;
  const std::uint64_t worth = unpacked_bytes() / sizeof(Distance) / kEntriesUnpackedPerProbe;
  const std::uint64_t before = cold_work_.fetch_add(work, std::memory_order_relaxed);
  if (before < worth && before + work >= worth && unpacked_bytes() <= kMostSelfUnpackedBytes &&
      unpacked_bytes() < available_memory()) {
    unpack();
  }
  return derive(position, goal);
}

Pages Table::unpack_layer(std::size_t goal, int pieces) const {
  const LayerIndex& layer_index = index(pieces);
  const std::uint64_t bytes = layer_index.size() * sizeof(Distance);
  if (bytes > kMostSelfUnpackedBytes) require_memory(bytes, "unpacking the table");
  Pages pages(bytes);
  const auto entries = pages.as<Distance>();
  if (pieces == kAllPieces - 1) {
    fill_last_drop(game(), game().goals()[goal], layer(goal, kAllPieces), entries);
    return pages;
  }
  const BlockLayout layout(layer_index);
  parallel_for(layout.block_count(), [&](std::size_t block) {
    const BlockRows rows = layout.rows_of(block);
    const auto part = entries.subspan(rows.first * layer_index.row_length(),
                                      rows.count * layer_index.row_length());
    file_.read_block(goal, pieces, block).copy_to(part);
    if (pieces < kAllPieces) return;
    // Only losses count here, as in `derive`, so that no file can make the two disagree.
    for (std::uint16_t& code : codes_of(part)) code = code % 2 == 1 ? code : 0;
  });
  if (pieces == kAllPieces) add_movement_wins(game(), game().goals()[goal], entries);
  return pages;
}

std::span<const Distance> Table::layer(std::size_t goal, int pieces) const {
  return layers_[goal][pieces].get([&] { return unpack_layer(goal, pieces); }).as<Distance>();
}

void Table::unpack() const {
  if (!layers_.front().back().ready() && unpacked_bytes() > kMostSelfUnpackedBytes) {
    require_memory(unpacked_bytes(), "unpacking the table");
  }
  for (std::size_t goal = 0; goal < layers_.size(); ++goal) {
    for (int pieces = kAllPieces; pieces >= 0; --pieces) layer(goal, pieces);
  }
  unpacked_.store(true, std::memory_order_release);
}

}  // namespace teeko
