#pragma once

#include <string>
#include <vector>

#include "solver/play/reasons.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// Each has the fields of its figure, with `side` and `move`.
Json threats_json(const Rules& rules, const std::vector<Threat>& threats, Side side,
                  Notation notation);

/// Such as "a1 (line a1 b2 c3 d4) and e5 (line b2 c3 d4 e5)".
std::string threats_text(const Rules& rules, const std::vector<Threat>& threats, Notation notation);

Json reasons_json(const Rules& rules, const std::vector<Reason>& reasons, Notation notation);

/// A sentence for each, on one line. They name the move that they are about.
std::string reasons_text(const Rules& rules, const std::vector<Reason>& reasons, Notation notation);

}  // namespace teeko
