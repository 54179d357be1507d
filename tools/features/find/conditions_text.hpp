#pragma once

#include <string>

#include "solver/survey/conditions.hpp"

namespace teeko {

/// Such as "Positions: 8 pieces, win in 9 plies, 1 right move".
std::string conditions_text(Board board, const PositionFilter& filter);

}  // namespace teeko
