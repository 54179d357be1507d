#pragma once

#include <optional>
#include <string>

#include "solver/proof/strategy.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// Whether one rule stands for the entries that make two threats.
enum class Folding { folded, unfolded };

/// A draw has no strategy.
Json prove_json(const Solution& solution, const Position& start,
                const std::optional<Strategy>& strategy, Notation notation);
std::string prove_text(const Solution& solution, const Position& start,
                       const std::optional<Strategy>& strategy, Folding folding, Notation notation);

/// A diagram for each entry, numbered as in the text.
std::string strategy_svg(const Solution& solution, const Strategy& strategy, Folding folding,
                         Notation notation);

}  // namespace teeko
