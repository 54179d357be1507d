// The equation that defines every value. The kernel and the reader apply it to whole rows at once,
// and `verify` holds their results against this form.
#pragma once

#include <algorithm>
#include <cassert>
#include <limits>

#include "core/game/game.hpp"

namespace teeko {

/// The distance of a legal position, given `distance_of` each position one move later, for players
/// who play for `goal` points. `game` must have no limit.
template <class DistanceOf>
Distance one_ply_back(const Game& game, const Position& position, int goal,
                      DistanceOf distance_of) {
  assert(!game.rules().limit_plies && game.legal(position));
  if (const Outcome outcome = game.outcome(position); outcome.over()) return outcome.distance(goal);

  // A child's merit belongs to the other side, so the owner wants the least of them, and an
  // opponent who picks the move wants the greatest.
  const int sign = game.owner_picks(position.pieces()) ? -1 : 1;
  int best = std::numeric_limits<int>::min();
  game.for_each_move(position, [&](Move move) {
    best = std::max(best, sign * distance_of(position.after(move)).merit());
  });
  assert(best != std::numeric_limits<int>::min());
  return Distance::from_merit(sign * best).before();
}

}  // namespace teeko
