#pragma once

#include "tools/features/grade/grade.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// The first bot's fields stand at the top, and `bots` has those of each.
Json grading_json(const Grading& grading, Notation notation);
std::string grading_text(const Grading& grading, Notation notation);
std::string grading_records(const Grading& grading, Notation notation);

/// The share right by depth, for each bot.
std::string grading_svg(const Grading& grading);

/// The median and the longest.
std::pair<double, double> move_seconds(const Conduct& conduct);
const char* fault_name(FaultKind kind);

}  // namespace teeko
