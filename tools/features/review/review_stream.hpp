#pragma once

#include <functional>
#include <string>

#include "core/table/solution.hpp"
#include "solver/play/match_score.hpp"
#include "tools/input/game_reader.hpp"

namespace teeko {

using SolutionFor = std::function<std::shared_ptr<const Solution>(const Rules&)>;

struct ReviewOptions {
  std::optional<Notation> output;   ///< in the place of each game's own
  std::optional<MatchScore> match;  ///< for games whose tags give no score
};

/// Applies the `options`, and gives the solution to review `game` with, or null if it is bad. A
/// missing table makes it so.
std::shared_ptr<const Solution> prepare_review(ReadGame& game, const SolutionFor& solution_of,
                                               const ReviewOptions& options);

struct GameCounts {
  std::size_t all = 0;
  std::size_t bad = 0;  ///< with those that go on after their end
};

/// Prints the review of every game as "text", "json", "csv" or "pgn", in flat memory.
GameCounts print_reviews(GameReader& games, SolutionFor solution_of, std::string format,
                         const ReviewOptions& options, Notes note);

}  // namespace teeko
