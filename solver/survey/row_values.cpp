#include "solver/survey/row_values.hpp"

#include <algorithm>

#include "core/platform/parallel.hpp"

namespace teeko {

void for_each_row(const Table& table, const std::set<int>& layers, const StreamOptions& options,
                  const std::function<void(const GoalRows&)>& visit, const LateRowVisit& also) {
  const auto first_streamed =
      table.unpacked() && !also ? layers.end() : layers.lower_bound(table.all_pieces() - 1);
  for (auto pieces = layers.begin(); pieces != first_streamed; ++pieces) {
    const LayerIndex& index = table.index(*pieces);
    std::vector<std::span<const Distance>> whole(table.game().goals().size());
    for (const GoalPlace goal : goal_places(whole.size()))
      whole[number(goal)] = table.layer(goal, *pieces);
    parallel_for(index.rows().count(), [&](std::size_t row) {
      GoalRows rows{index, row, whole};
      for (auto& distances : rows.by_goal)
        distances = distances.subspan(row * index.row_length(), index.row_length());
      visit(rows);
    });
  }
  if (first_streamed == layers.end()) return;
  for_each_late_row(table.file(), options, [&](std::size_t row, std::span<const LateRow> by_goal) {
    for (auto pieces = first_streamed; pieces != layers.end(); ++pieces) {
      GoalRows rows{table.index(*pieces), row, {}};
      for (const LateRow& late : by_goal) rows.by_goal.push_back(late.layer(rows.index));
      visit(rows);
    }
    if (also) also(row, by_goal);
  });
}

RowValues::RowValues(const GoalRows& rows, std::optional<int> plies_left)
    : goals_reached(rows.index.row_length()), codes(rows.index.row_length()) {
  const auto most_plies = static_cast<std::uint16_t>(
      std::min(plies_left.value_or(Distance::kLongest), Distance::kLongest));
  std::uint16_t goals_seen = 0;
  for (const auto distances : rows.by_goal) {
    const auto more = codes_of(distances);
    for (std::size_t i = 0; i < more.size(); ++i) {
      // With no branch, so that it vectorises.
      const int reached = static_cast<int>(goals_reached[i] == goals_seen) &
                          static_cast<int>(Distance::from_code(more[i]).ends_within(most_plies));
      codes[i] += (more[i] - codes[i]) * reached;
      goals_reached[i] += reached;
    }
    ++goals_seen;
  }
}

}  // namespace teeko
