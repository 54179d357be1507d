// A strategy says what the winner picks in each position that the loser can bring about. Whoever
// follows it against every reply has checked a win with no table. See docs/formats.md.
#pragma once

#include "core/game/playbook.hpp"
#include "core/game/twins.hpp"
#include "core/support/progress.hpp"
#include "core/table/solution.hpp"

namespace teeko {

/// The winner's. It has no entry where the game is over or the winner can complete a figure.
struct Strategy : Playbook {
  Points points = Points::one;  ///< the least that it wins
  int plies = 0;                ///< its longest game
};

/// A small strategy that wins as many points as best play, and as soon. `start` must be decided.
/// The same call gives the same strategy everywhere. Beyond quick games a long search is refused.
Strategy winning_strategy(const Solution& solution, const Position& start,
                          const Progress& progress = {});

}  // namespace teeko
