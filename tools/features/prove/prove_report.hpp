#pragma once

#include <optional>
#include <string>

#include "solver/proof/strategy.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// A draw has no strategy.
Json prove_json(const Solution& solution, const Position& start,
                const std::optional<Strategy>& strategy, Notation notation);
std::string prove_text(const Solution& solution, const Position& start,
                       const std::optional<Strategy>& strategy, Notation notation);

/// A diagram for each entry, numbered as in the text.
std::string strategy_svg(const Solution& solution, const Strategy& strategy, Notation notation);

}  // namespace teeko
