#pragma once

#include <string>

#include "tools/features/find/find.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// Such as "Black to move", or "White, clock 7".
std::string turn_text(const Position& position);

Json finding_json(const Finding& finding, Notation notation);
std::string finding_text(const Finding& finding, Notation notation);
std::string finding_svg(const Finding& finding, const Search& search, Notation notation);

Json difference_json(const Difference& difference);

/// A row for each layer and pair of standings that has positions.
std::string difference_csv(const Difference& difference);
std::string difference_text(const Difference& difference, Notation notation);
std::string difference_svg(const Difference& difference, Notation notation);

}  // namespace teeko
