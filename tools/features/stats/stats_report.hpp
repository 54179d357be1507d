#pragma once

#include <string>

#include "tools/features/stats/statistics.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json stats_json(const Solution& solution, const Statistics& statistics, Notation notation);
std::string stats_text(const Solution& solution, const Statistics& statistics, Notation notation);

}  // namespace teeko
