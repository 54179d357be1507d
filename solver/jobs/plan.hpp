#pragma once

#include <span>
#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/exchange.hpp"

namespace teeko {

/// One goal of one table.
struct Job {
  std::size_t table = 0;
  GoalPlace goal_place = GoalPlace::first;
  Points goal = Points::one;
};

/// Jobs that differ only before the last two drops, and so need one movement phase between them.
using SharedMovement = std::vector<Job>;

/// Whether the blocks of a movement phase can go straight into the file. They must be all that
/// their table lacks, serve no other, and be made in the order of the file, so by one process.
inline bool packs_into_file(const SharedMovement& jobs, std::size_t goals_left,
                            const Exchange& exchange) {
  return jobs.size() == 1 && goals_left == 1 && exchange.process_count() == 1;
}

/// The games that the tables of `all_rules` hold.
std::vector<Game> games_to_solve(std::span<const Rules> all_rules);

/// Every goal of every game, in the order in which the phases first come up.
std::vector<SharedMovement> plan_jobs(const std::vector<Game>& games);

}  // namespace teeko
