#pragma once

#include <optional>
#include <string>

#include "tools/features/prove/strategy_guide.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// A draw has no strategy.
Json prove_json(const Solution& solution, const Position& start,
                const std::optional<Strategy>& strategy, Notation notation);
std::string prove_text(const Solution& solution, const Position& start,
                       const std::optional<Strategy>& strategy, Notation notation);

/// What `guide` says here and after each move. Entries are named as in `prove_json`. A draw has no
/// guide.
Json advice_json(const Solution& solution, const Position& position, const StrategyGuide* guide,
                 Notation notation);

/// A diagram for each entry, numbered as in the text.
std::string strategy_svg(const Solution& solution, const Strategy& strategy, Notation notation);

}  // namespace teeko
