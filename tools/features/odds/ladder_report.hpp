#pragma once

#include <string>

#include "solver/odds/ladder.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json ladder_json(const Rules& rules, const Ladder& ladder);
std::string ladder_csv(const Rules& rules, const Ladder& ladder);
std::string ladder_text(const Game& game, const Ladder& ladder);
std::string ladder_svg(const Game& game, const Ladder& ladder);

}  // namespace teeko
