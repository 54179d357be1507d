#pragma once

#include <string>
#include <vector>

#include "tools/features/match/match.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json match_json(const Solution& solution, const Position& position, const MatchResult& match,
                const std::vector<ForcedFigure>& figures);
std::string match_text(const Solution& solution, const Position& position,
                       const MatchResult& match);
std::string forced_figures_text(const std::vector<ForcedFigure>& figures);

}  // namespace teeko
