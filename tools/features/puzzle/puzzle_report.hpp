#pragma once

#include <string>
#include <vector>

#include "tools/features/puzzle/puzzle.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json puzzles_json(const Rules& rules, const std::vector<Puzzle>& puzzles, Notation notation);

/// The diagrams first, and the solutions after them.
std::string puzzles_text(const Game& game, const std::vector<Puzzle>& puzzles, Notation notation);

/// A sheet of diagrams with no solutions.
std::string puzzles_svg(const Game& game, const std::vector<Puzzle>& puzzles,
                        const std::string& title, Notation notation);

}  // namespace teeko
