#pragma once

#include <string>

#include "core/text/notation.hpp"
#include "tools/features/stats/statistics.hpp"

namespace teeko {

/// The map of first drops beside the histogram of distances.
std::string stats_svg(const Solution& solution, const Statistics& statistics, Notation notation);

}  // namespace teeko
