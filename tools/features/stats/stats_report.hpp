#pragma once

#include <string>

#include "tools/features/stats/statistics.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace teeko {

Json stats_json(const Solution& solution, const Statistics& statistics, Notation notation);

/// A row for each layer, result and distance that has positions.
std::string stats_csv(const Solution& solution, const Statistics& statistics);
std::string stats_text(const Solution& solution, const Statistics& statistics, Notation notation,
                       Markup markup);

}  // namespace teeko
