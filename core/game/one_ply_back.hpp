// The equation that defines every value. The kernel and the reader apply it to whole rows at once,
// and `verify` holds their results against this form.
#pragma once

#include <algorithm>
#include <cassert>

#include "core/game/game.hpp"
#include "core/game/merit.hpp"

namespace teeko {

/// The distance of a legal position, given `distance_of` each position one move later, for players
/// who play for `goal` points. `game` must have no limit.
template <class DistanceOf>
Distance one_ply_back(const Game& game, const Position& position, Points goal,
                      DistanceOf distance_of) {
  assert(!game.rules().limit_plies && game.legal(position));
  if (const Outcome outcome = game.outcome(position); outcome.over()) return outcome.distance(goal);

  const int sign = game.choice_sign(position.pieces());
  Merit best = Merit::none;
  game.for_each_move(position, [&](Move move) {
    best = std::max(best, sign * merit_of(distance_of(position.after(move))));
  });
  assert(best != Merit::none);
  return to_distance(sign * best).before();
}

}  // namespace teeko
