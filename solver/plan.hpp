#pragma once

#include <string>
#include <vector>

#include "core/game/game.hpp"

namespace teeko {

/// One goal of one table.
struct Job {
  std::size_t table = 0;
  std::size_t goal_place = 0;
  int goal = 1;
};

/// Jobs that differ only in placement, and so need one movement phase between them.
struct SharedMovement {
  std::string name;  ///< all that the phase depends on
  std::vector<Job> jobs;
};

/// Every goal of every game, in the order in which the phases first come up.
std::vector<SharedMovement> plan_jobs(const std::vector<Game>& games);

}  // namespace teeko
