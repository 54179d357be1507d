// Retrograde analysis with a queue of decided positions, and a counter of open moves for each of
// the others. solver/textbook/queue.hpp explains the method. This one plays by the oracle's own
// rules.
#pragma once

#include <array>

#include "tests/oracle/plain_game.hpp"

namespace oracle {

class PlainSolver {
 public:
  static constexpr std::int16_t kDraw = -1;

  /// Figures worth less than `goal` end the game with no winner.
  PlainSolver(const PlainGame& game, int goal);

  /// The plies to the end with no limit: odd for a win, even for a loss, or kDraw.
  int plies(Mask mover, Mask other) const {
    const int pieces = game_.count(mover) + game_.count(other);
    return plies_[pieces][game_.slot(mover, other, pieces)];
  }

 private:
  void solve_movement();
  void solve_placement(int pieces);

  const PlainGame& game_;
  int goal_;
  std::array<std::vector<std::int16_t>, 11> plies_;
};

}  // namespace oracle
