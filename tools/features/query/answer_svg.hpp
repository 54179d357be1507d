#pragma once

#include <string>

#include "core/text/notation.hpp"
#include "solver/play/answer.hpp"

namespace teeko {

/// The position and its value, with any line drawn on it. Two pieces may step to one cell, so
/// `with_moves` gives each a board.
std::string answer_svg(const Solution& solution, const Answer& answer, bool with_moves,
                       Notation notation);

}  // namespace teeko
