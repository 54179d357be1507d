#pragma once

#include <string>

#include "core/notation/notation.hpp"
#include "tools/stats/statistics.hpp"

namespace teeko {

/// The map of first drops beside the histogram of distances.
std::string stats_svg(const Solution& solution, const Statistics& statistics, Notation notation);

}  // namespace teeko
