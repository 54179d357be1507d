// What one side plays during the drops, against every reply that keeps the result.
#pragma once

#include "core/game/playbook.hpp"
#include "core/support/progress.hpp"
#include "core/table/solution.hpp"

namespace teeko {

/// A small one, made of best moves. The same call gives the same one everywhere. It unpacks the
/// table.
Playbook make_repertoire(const Solution& solution, const Position& start, Side side,
                         const Progress& progress = {});

}  // namespace teeko
