#include "solver/jobs/plan.hpp"

#include <algorithm>

#include "solver/jobs/same_play.hpp"

namespace teeko {

std::vector<Game> games_to_solve(std::span<const Rules> all_rules) {
  std::vector<Game> games;
  games.reserve(all_rules.size());
  for (const Rules& rules : all_rules) games.emplace_back(rules.without_limit());
  return games;
}

std::vector<SharedMovement> plan_jobs(const std::vector<Game>& games) {
  std::vector<SharedMovement> plan;
  for (std::size_t table = 0; table < games.size(); ++table) {
    for (const GoalPlace place : games[table].goal_places()) {
      const Points goal = games[table].points_of(place);
      auto shared = std::ranges::find_if(plan, [&](const SharedMovement& jobs) {
        // The goals of one table differ, which saves building an index to find out.
        return jobs[0].table != table &&
               same_play({games[table], goal}, {games[jobs[0].table], jobs[0].goal},
                         games[table].board().all_pieces() - 2);
      });
      if (shared == plan.end()) shared = plan.emplace(shared);
      shared->push_back({table, place, goal});
    }
  }
  return plan;
}

}  // namespace teeko
