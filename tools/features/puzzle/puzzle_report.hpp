#pragma once

#include <string>
#include <vector>

#include "solver/play/answer.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json puzzles_json(const Rules& rules, const std::vector<Example>& puzzles, Notation notation);

/// The diagrams first, and the solutions after them.
std::string puzzles_text(const Game& game, const std::vector<Example>& puzzles, Notation notation);

/// A sheet of diagrams with no solutions.
std::string puzzles_svg(const Game& game, const std::vector<Example>& puzzles,
                        const std::string& title, Notation notation);

}  // namespace teeko
