#pragma once

#include <string>

#include "tools/analysis/statistics.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json example_json(const Rules& rules, const Example& example);
Json stats_json(const Solution& solution, const Statistics& statistics);
std::string stats_text(const Solution& solution, const Statistics& statistics);

}  // namespace teeko
