#pragma once

#include <string>
#include <string_view>

#include "core/game/steps.hpp"

namespace teeko {

/// Names and leaps joined by '+', such as "diagonal+0:2". In an address a space stands for '+'.
Steps parse_steps(std::string_view text, Board board);

/// The one spelling of the steps that fit on `board`.
std::string format_steps(Steps steps, Board board);

}  // namespace teeko
