// What one side plays during the drops, against every reply that keeps the result.
#pragma once

#include "core/game/playbook.hpp"
#include "core/support/progress.hpp"
#include "core/table/solution.hpp"

namespace teeko {

/// A small one, made of best moves. If the one from the empty board comes to `start`, it is a part
/// of that, so that what is learnt from either agrees. The same call gives the same one everywhere.
/// It unpacks the table.
Playbook make_repertoire(const Solution& solution, const Position& start, Side side,
                         const Progress& progress = {});

}  // namespace teeko
