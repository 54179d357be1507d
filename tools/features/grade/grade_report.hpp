#pragma once

#include "tools/features/grade/grade.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// The first bot's fields stand at the top, and `bots` has those of each.
Json grading_json(const Grading& grading, Notation notation);

/// The page of each bot if they are few, after the table of the class if they are several.
std::string grading_text(const Grading& grading, Notation notation);
std::string grading_records(const Grading& grading, Notation notation);

/// One bot's page. It names no other bot.
std::string grade_text(const Solution& solution, const Grade& grade, Notation notation);

/// A row for each bot: by rank within 80 columns, or in the given order for a gradebook.
std::string class_text(const Grading& grading);
std::string class_csv(const Grading& grading);

/// Each bot's page, under a file name of its own that is made from the bot's name.
std::map<std::string, std::string> class_pages(const Grading& grading, Notation notation);

/// The share right by depth, for each bot.
std::string grading_svg(const Grading& grading);

/// The median and the longest.
std::pair<double, double> move_seconds(const Conduct& conduct);

/// Such as " 45% (40-50)".
std::string share_text(const Tally& tally);
const char* fault_name(FaultKind kind);

}  // namespace teeko
