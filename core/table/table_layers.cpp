// The half of Table that unpacks whole layers.
#include <algorithm>

#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"
#include "core/table/late_rows.hpp"
#include "core/table/table.hpp"

namespace teeko {
namespace {

/// Asking the system for its free memory takes longer than unpacking a small layer.
constexpr std::uint64_t kBytesWorthChecking = 256'000'000;

void require_room_to_unpack(std::uint64_t bytes) {
  if (bytes > kBytesWorthChecking) require_memory(bytes, "unpacking the table");
}

}  // namespace

Pages Table::unpack_stored_layer(GoalPlace goal, int pieces) const {
  const LayerIndex& layer_index = index(pieces);
  require_room_to_unpack(layer_index.size() * sizeof(Distance));
  Pages pages(layer_index.size() * sizeof(Distance));
  const BlockLayout layout(layer_index);
  parallel_for(layout.block_count(), [&](std::size_t block) {
    const BlockRows rows = layout.rows_of(block);
    file_.read_block(goal, pieces, block)
        .copy_to(pages.as<Distance>().subspan(rows.first * layer_index.row_length(),
                                              rows.count * layer_index.row_length()));
  });
  return pages;
}

std::vector<Pages> Table::unpack_late_layers() const {
  require_room_to_unpack(unpacked_bytes());
  std::vector<Pages> layers;
  layers.reserve(2 * game().goals().size());
  for (std::size_t i = 0; i < 2 * game().goals().size(); ++i)
    layers.emplace_back(index(all_pieces() - 1 + static_cast<int>(i % 2)).size() *
                        sizeof(Distance));
  for_each_late_row(file_, {}, [&](std::size_t row, std::span<const LateRow> by_goal) {
    for (std::size_t i = 0; i < layers.size(); ++i) {
      const auto values = by_goal[i / 2].layer(index(all_pieces() - 1 + static_cast<int>(i % 2)));
      std::ranges::copy(values, &layers[i].as<Distance>()[row * values.size()]);
    }
  });
  return layers;
}

std::span<const Distance> Table::layer(GoalPlace goal, int pieces) const {
  if (pieces < all_pieces() - 1)
    return early_layers_[number(goal)][pieces]
        .get([&] { return unpack_stored_layer(goal, pieces); })
        .as<Distance>();
  return late_layers_
      .get([&] { return unpack_late_layers(); })[2 * number(goal) + pieces - (all_pieces() - 1)]
      .as<Distance>();
}

void Table::unpack() const {
  all_layers_.get([&] {
    std::vector<Layers> by_goal(game().goals().size());
    for (const GoalPlace goal : goal_places(by_goal.size())) {
      for (int pieces = all_pieces(); pieces >= 0; --pieces)
        by_goal[number(goal)][pieces] = layer(goal, pieces).data();
    }
    blocks_.clear();
    return by_goal;
  });
}

}  // namespace teeko
