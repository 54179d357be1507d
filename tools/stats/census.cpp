#include "tools/stats/census.hpp"

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

/// How often each value comes up in a row, in slots by points and plies.
class ValueTally {
 public:
  void add(Value value) {
    const std::size_t slot =
        static_cast<std::size_t>(value.plies) * kPointSlots + std::abs(value.points);
    if (slot >= counts_.size()) counts_.resize(2 * slot + 1);
    ++counts_[slot];
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t slot = 0; slot < counts_.size(); ++slot) {
      if (counts_[slot] == 0) continue;
      const auto points = static_cast<int>(slot % kPointSlots);
      const auto distance = Distance::of(static_cast<int>(slot / kPointSlots));
      visit(points == 0 ? Value{} : Value::of(distance, points), counts_[slot]);
    }
  }

 private:
  static constexpr std::size_t kPointSlots = kMostPoints + 1;
  std::vector<std::uint32_t> counts_;
};

[[gnu::flatten]] LayerCensus count_row(const Game& game, const LayerValues& values,
                                       std::size_t row) {
  const LayerIndex& index = values.index();
  const std::uint64_t weight = index.rows().class_size(row);
  const std::uint64_t first = row * index.row_length();
  LayerCensus census;
  census.illegal = weight * count_illegal(game, index, row);

  ValueTally tally;
  for (std::uint64_t entry = first; entry < first + index.row_length(); ++entry) {
    const Value value = values.value(entry);
    tally.add(value);
    const Value unlimited = values.unlimited(entry);
    census.longest_unlimited_plies = std::max(census.longest_unlimited_plies, unlimited.plies);
    if (value != unlimited)
      (value.decided() ? census.lowered_by_limit : census.drawn_by_limit) += weight;
    if (value.plies > census.longest_win_plies && value.result == Result::win) {
      census.longest_win_plies = value.plies;
      census.longest_win = index.unrank(entry);
    }
  }
  tally.for_each([&](Value value, std::uint64_t entries) {
    const std::uint64_t count = weight * entries;
    if (!value.decided()) {
      census.draws = count - census.illegal;
      return;
    }
    (value.result == Result::win ? census.wins : census.losses) += count;
    census.by_points[value.points].positions += count;
    census.by_points[value.points].longest_plies = value.plies;
    census.by_plies.resize(value.plies + 1);
    census.by_plies.back() += count;
  });
  return census;
}

}  // namespace

LayerValues::LayerValues(const Solution& solution, int pieces)
    : game_(solution.game()),
      index_(solution.table().index(pieces)),
      plies_left_(game_.plies_left(index_.unrank(0))) {
  if (pieces >= kAllPieces - 1) solution.table().unpack();  // little more work, and probes gain too
  for (std::size_t goal = 0; goal < game_.goals().size(); ++goal)
    goals_.push_back(solution.table().layer(goal, pieces));
}

void LayerCensus::add(const LayerCensus& later) {
  wins += later.wins;
  losses += later.losses;
  draws += later.draws;
  illegal += later.illegal;
  drawn_by_limit += later.drawn_by_limit;
  lowered_by_limit += later.lowered_by_limit;
  by_plies.resize(std::max(by_plies.size(), later.by_plies.size()));
  for (std::size_t plies = 0; plies < later.by_plies.size(); ++plies)
    by_plies[plies] += later.by_plies[plies];
  for (const auto& [points, more] : later.by_points) {
    Scored& scored = by_points[points];
    scored = {scored.positions + more.positions,
              std::max(scored.longest_plies, more.longest_plies)};
  }
  longest_unlimited_plies = std::max(longest_unlimited_plies, later.longest_unlimited_plies);
  if (later.longest_win_plies > longest_win_plies) {
    longest_win_plies = later.longest_win_plies;
    longest_win = later.longest_win;
  }
}

LayerCensus count_layer(const Solution& solution, int pieces) {
  const LayerValues values(solution, pieces);
  std::vector<LayerCensus> rows(values.index().rows().count());
  parallel_for(rows.size(),
               [&](std::size_t row) { rows[row] = count_row(solution.game(), values, row); });
  LayerCensus layer;
  layer.pieces = pieces;
  for (const LayerCensus& row : rows) layer.add(row);
  return layer;
}

Census take_census(const Solution& solution) {
  Census census;
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    census.layers[pieces] = count_layer(solution, pieces);
    census.total.add(census.layers[pieces]);
  }
  return census;
}

}  // namespace teeko
