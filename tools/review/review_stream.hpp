#pragma once

#include <functional>
#include <string>

#include "core/notation/game_reader.hpp"
#include "core/table/solution.hpp"

namespace teeko {

using SolutionFor = std::function<Solution(const Rules&)>;

struct GameCounts {
  std::size_t all = 0;
  std::size_t bad = 0;
};

/// Prints the review of every game as "text", "json" or "pgn", in flat memory.
GameCounts print_reviews(GameReader& games, SolutionFor solution_of, std::string format);

}  // namespace teeko
