#pragma once

#include <vector>

#include "tools/report/board_svg.hpp"

namespace teeko {

/// Draws the moves over their first position, numbered from 1: a drop as a piece, and a step as an
/// arrow in its side's colour.
void draw_line(Svg& svg, const BoardFrame& frame, Position position, const std::vector<Move>& line);

}  // namespace teeko
