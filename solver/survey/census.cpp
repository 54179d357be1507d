#include "solver/survey/census.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "core/index/special_positions.hpp"

namespace teeko {
namespace {

/// Calls `visit(value, how often it comes up)`, by rising plies.
template <class Visit>
void tally(const Game& game, const RowValues& values, Visit visit) {
  // Neighbours often have one value, and each count would wait for the last. So there are several.
  constexpr std::size_t kCopies = 4;
  const std::size_t per_code = game.goals().size() + 1;
  std::uint16_t longest = 0;
  for (const std::uint16_t code : values.codes) longest = std::max(longest, code);
  std::vector<std::array<std::uint32_t, kCopies>> counts((longest + 1) * per_code);
  const auto count_at = [&](std::size_t i, std::size_t copy) {
    ++counts[values.codes[i] * per_code + values.goals_reached[i]][copy];
  };
  const std::size_t rest = values.codes.size() % kCopies;
  for (std::size_t i = 0; i < rest; ++i) count_at(i, 0);
  for (std::size_t i = rest; i < values.codes.size(); i += kCopies) {
#pragma GCC unroll 4
    for (std::size_t copy = 0; copy < kCopies; ++copy) count_at(i + copy, copy);
  }
  for (std::size_t slot = 0; slot < counts.size(); ++slot) {
    if (const auto count = std::reduce(counts[slot].begin(), counts[slot].end()); count > 0)
      visit(RowValues::value_of(game, static_cast<int>(slot / per_code), slot % per_code), count);
  }
}

LayerCensus count_row(const Game& game, const GoalRows& rows) {
  const std::uint64_t weight = rows.index.rows().class_size(rows.row);
  LayerCensus census;
  census.illegal = weight * count_illegal(game, rows.index, rows.row);

  const RowValues values(rows, rows.plies_left(game));
  const RowValues unlimited(rows, std::nullopt);
  std::uint32_t changed = 0;
  std::uint32_t drawn = 0;
  std::uint16_t longest = Distance::of(0).code();
  for (std::size_t i = 0; i < values.codes.size(); ++i) {
    const int differs = static_cast<int>(values.goals_reached[i] != unlimited.goals_reached[i]);
    changed += differs;
    drawn += differs & static_cast<int>(values.goals_reached[i] == 0);
    longest = std::max(longest, unlimited.codes[i]);
  }
  census.drawn_by_limit = weight * drawn;
  census.lowered_by_limit = weight * (changed - drawn);
  census.longest_unlimited_plies = Distance::from_code(longest).plies();

  tally(game, values, [&](Value value, std::uint64_t entries) {
    const std::uint64_t count = weight * entries;
    if (!value.decided()) {
      census.draws = count - census.illegal;
      return;
    }
    if (value.result == Result::win) census.longest_win_plies = value.plies;
    (value.result == Result::win ? census.wins : census.losses) += count;
    census.by_points[value.points].positions += count;
    census.by_points[value.points].longest_plies = value.plies;
    census.by_plies.resize(value.plies + 1);
    census.by_plies.back() += count;
  });
  if (census.wins > 0) {
    const auto first =
        std::ranges::find(values.codes, Distance::of(census.longest_win_plies).code());
    census.longest_win =
        rows.index.unrank(rows.row * values.codes.size() + (first - values.codes.begin()));
  }
  return census;
}

}  // namespace

LayerValues::LayerValues(const Solution& solution, int pieces)
    : game_(solution.game()),
      index_(solution.table().index(pieces)),
      plies_left_(game_.plies_left(index_.unrank(0))) {
  for (const GoalPlace goal : game_.goal_places())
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

int Census::sufficient_limit_plies() const {
  int plies = 0;
  for (const LayerCensus& layer : layers) {
    const int drops_left = layers.back().pieces - layer.pieces;
    plies = std::max(plies, layer.longest_unlimited_plies - drops_left);
  }
  return plies;
}

Census take_census(const Solution& solution, std::set<int> layers, StreamOptions options,
                   const LateRowVisit& also) {
  const int all_pieces = solution.board().all_pieces();
  layers.erase(layers.upper_bound(all_pieces), layers.end());
  Census census{std::vector<LayerCensus>(all_pieces + 1), {}};
  std::mutex mutex;
  const auto add_row = [&](const GoalRows& rows) {
    const LayerCensus row = count_row(solution.game(), rows);
    const std::lock_guard lock(mutex);
    LayerCensus& layer = census.layers[rows.index.pieces()];
    if (row.longest_win && row.longest_win_plies == layer.longest_win_plies &&
        rows.index.rank(*row.longest_win) < rows.index.rank(*layer.longest_win)) {
      layer.longest_win = row.longest_win;
    }
    layer.add(row);
  };
  options.job = "counting";
  for_each_row(solution.table(), layers, options, add_row, also);
  for (int pieces = 0; pieces <= all_pieces; ++pieces) {
    census.layers[pieces].pieces = pieces;
    census.total.add(census.layers[pieces]);
  }
  return census;
}

}  // namespace teeko
