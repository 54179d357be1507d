// Whether two games can share work. They are compared by what they say about positions, never by
// their options, so a new rule needs no word here.
#pragma once

#include "core/game/game.hpp"

namespace teeko {

/// A game with no limit, played for some points.
struct GoalGame {
  const Game& game;
  Points goal;
};

/// Whether they have the same moves and endings once there are `pieces` on the board.
bool same_play(GoalGame one, GoalGame other, int pieces);

}  // namespace teeko
