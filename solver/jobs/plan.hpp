#pragma once

#include <span>
#include <vector>

#include "core/game/game.hpp"

namespace teeko {

/// One goal of one table.
struct Job {
  std::size_t table = 0;
  GoalPlace goal_place = GoalPlace::first;
  Points goal = Points::one;
};

/// Jobs that differ only before the last two drops, and so need one movement phase between them.
using SharedMovement = std::vector<Job>;

/// The games that the tables of `all_rules` hold.
std::vector<Game> games_to_solve(std::span<const Rules> all_rules);

/// Every goal of every game, in the order in which the phases first come up.
std::vector<SharedMovement> plan_jobs(const std::vector<Game>& games);

}  // namespace teeko
