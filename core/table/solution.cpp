// These are not in the header, where the linker might take the copy of a target that is not tuned.
#include "core/table/solution.hpp"

namespace teeko {

[[gnu::flatten]] Value Solution::within(const Position& position,
                                        std::optional<int> plies_left) const {
  return value_within(
      *game_, plies_left, [&](GoalPlace goal) { return table_->probe(position, goal); },
      needed(position));
}

std::vector<Value> Solution::values(std::span<const Position> positions) const {
  std::vector<std::vector<Distance>> by_goal(game_->goals().size());
  for (const GoalPlace goal : goal_places(by_goal.size()))
    by_goal[number(goal)] = table_->probe_all(positions, goal);
  std::vector<Value> all(positions.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] = value_within(
        *game_, game_->plies_left(positions[i]),
        [&](GoalPlace goal) { return by_goal[number(goal)][i]; }, needed(positions[i]));
  }
  return all;
}

}  // namespace teeko
