#pragma once

#include <functional>
#include <string>

#include "core/table/solution.hpp"
#include "tools/input/game_reader.hpp"

namespace teeko {

using SolutionFor = std::function<std::shared_ptr<const Solution>(const Rules&)>;

/// The solution to review `game` with, or null if it is bad. A missing table makes it so. Its
/// notation becomes that of the `output`, if one is asked for.
std::shared_ptr<const Solution> prepare_review(ReadGame& game, const SolutionFor& solution_of,
                                               std::optional<Notation> output);

struct GameCounts {
  std::size_t all = 0;
  std::size_t bad = 0;  ///< with those that go on after their end
};

/// Prints the review of every game as "text", "json" or "pgn", in flat memory.
GameCounts print_reviews(GameReader& games, SolutionFor solution_of, std::string format,
                         std::optional<Notation> output, Notes note);

}  // namespace teeko
