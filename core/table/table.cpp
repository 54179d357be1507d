#include "core/table/table.hpp"

#include <algorithm>

#include "core/game/one_ply_back.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

/// A table unpacks itself once its probes have cost about as much as that will.
constexpr std::uint64_t kEntriesUnpackedPerProbe = 256;
constexpr std::uint64_t kProbesPerLastDrop = 16;

constexpr std::size_t kProbesPerTask = 512;
constexpr std::size_t kMostProbesSortedAtOnce = 1 << 19;

}  // namespace

/// The stored entries of one goal, for one thread. It holds on to the block that it read last.
class Table::Reader {
 public:
  Reader(const Table& table, GoalPlace goal) : table_(table), goal_(goal) {}

  /// A placement position as it is stored, or the loss of a movement position.
  Distance own(const Position& position) {
    const int pieces = position.pieces();
    const LayerIndex& layer = table_.index(pieces);
    const auto [row, column] = layer.row_and_column(position);
    if (pieces != pieces_ || row - first_row_ >= table_.rows_per_block_[pieces]) {
      const std::size_t block = row / table_.rows_per_block_[pieces];
      block_ = table_.blocks_.get(goal_, pieces, block);
      pieces_ = pieces;
      first_row_ = block * table_.rows_per_block_[pieces];
    }
    const Distance stored = (*block_)[(row - first_row_) * layer.row_length() + column];
    return layer.is_movement() ? stored.if_loss() : stored;
  }

  /// The file holds every loss, and a win needs only its lost children, which share one row.
  Distance win(const Position& position) {
    return one_ply_back(table_.game(), position, table_.game().points_of(goal_),
                        [&](const Position& child) { return own(child); })
        .if_win();
  }

 private:
  const Table& table_;
  GoalPlace goal_;
  int pieces_ = -1;
  std::size_t first_row_ = 0;
  BlockCache::Block block_;
};

Table::Table(TableFile file, std::optional<std::uint64_t> cache_bytes)
    : file_(std::move(file)),
      blocks_(file_, cache_bytes.value_or(kUsualCachePerGoal * game().goals().size())),
      early_layers_(game().goals().size()) {
  for (int pieces = 0; pieces <= all_pieces(); ++pieces) {
    indexes_[pieces] = &LayerIndex::of(game().board(), pieces);
    rows_per_block_[pieces] = BlockLayout(index(pieces)).rows_per_block();
    unpacked_bytes_ += game().goals().size() * index(pieces).size() * sizeof(Distance);
  }
}

Distance Table::derive(const Position& position, GoalPlace goal) const {
  Reader reader(*this, goal);
  Reader of_children(*this, goal);
  const auto whole = [&](const Position& stored) {
    const Distance own = reader.own(stored);
    return own.decided() || game().placing(stored) ? own : of_children.win(stored);
  };
  if (!is_last_drop(position)) return whole(position);
  return one_ply_back(game(), position, game().points_of(goal), whole);
}

std::uint64_t Table::probes_worth(const Position& position) const {
  return is_last_drop(position) ? kProbesPerLastDrop : 1;
}

void Table::count_cold_work(std::uint64_t probes) const {
  const std::uint64_t worth = unpacked_bytes() / sizeof(Distance) / kEntriesUnpackedPerProbe;
  const std::uint64_t before = cold_work_.fetch_add(probes, std::memory_order_relaxed);
  if (before < worth && before + probes >= worth && unpacked_bytes() <= blocks_.budget() &&
      2 * unpacked_bytes() < available_memory()) {
    unpack();
  }
}

Distance Table::probe_cold(Position position, GoalPlace goal) const {
  count_cold_work(probes_worth(position));
  return derive(position, goal);
}

/// None of `positions` is before the last drop.
std::vector<Distance> Table::derive_all(std::span<const Position> positions, GoalPlace goal) const {
  std::vector<Distance> distances(positions.size());
  std::vector<std::pair<std::uint32_t, std::uint32_t>> order;  // the row, and which position
  const auto add = [&](std::size_t i, CellSet row_set) {
    const int pieces = positions[i].pieces();
    order.emplace_back(index(pieces).rows().member(row_set).set_class | pieces << 24, i);
  };
  const auto look_up = [&](Distance (Reader::*read)(const Position&)) {
    std::ranges::sort(order);
    parallel_for((order.size() + kProbesPerTask - 1) / kProbesPerTask, [&](std::size_t task) {
      Reader reader(*this, goal);
      for (std::size_t i = task * kProbesPerTask;
           i < std::min(order.size(), (task + 1) * kProbesPerTask); ++i)
        distances[order[i].second] = (reader.*read)(positions[order[i].second]);
    });
    order.clear();
  };
  for (std::size_t i = 0; i < positions.size(); ++i)
    add(i, index(positions[i].pieces()).sets_of(positions[i]).first);
  look_up(&Reader::own);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (!game().placing(positions[i]) && !distances[i].decided()) add(i, positions[i].waiting);
  }
  look_up(&Reader::win);
  return distances;
}

std::vector<Distance> Table::probe_all(std::span<const Position> positions, GoalPlace goal) const {
  std::uint64_t work = 0;
  for (const Position& position : positions) work += probes_worth(position);
  count_cold_work(work);
  std::vector<Distance> distances;
  distances.reserve(positions.size());
  if (unpacked()) {
    distances.resize(positions.size());
    parallel_for_each(positions.size(), kProbesPerTask,
                      [&](std::size_t i) { distances[i] = probe(positions[i], goal); });
    return distances;
  }
  // A position before the last drop asks for its children, and then gets their distances in that
  // order.
  const auto through_children = [&](const Position& position, auto distance_of) {
    return is_last_drop(position)
               ? one_ply_back(game(), position, game().points_of(goal), distance_of)
               : distance_of(position);
  };
  while (distances.size() < positions.size()) {
    std::vector<Position> asked;
    std::size_t end = distances.size();
    for (; end < positions.size() && asked.size() < kMostProbesSortedAtOnce; ++end) {
      through_children(positions[end], [&](const Position& wanted) {
        asked.push_back(wanted);
        return Distance::never();
      });
    }
    const std::vector<Distance> answers = derive_all(asked, goal);
    auto answer = answers.begin();
    while (distances.size() < end)
      distances.push_back(through_children(positions[distances.size()],
                                           [&](const Position&) { return *answer++; }));
  }
  return distances;
}

}  // namespace teeko
