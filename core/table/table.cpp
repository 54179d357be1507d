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
    derive_last_drop(game(), game().goals()[goal], layer(goal, kAllPieces), entries);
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
  if (pieces == kAllPieces) derive_movement_wins(game(), entries);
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
