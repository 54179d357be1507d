// Plain minimax with the clock as part of the state, worked back from the limit. It assumes nothing
// about how distances and the clock relate, and plays for points first.
#pragma once

#include "tests/oracle/plain_game.hpp"

namespace oracle {

struct Outcome {
  std::int8_t points = 0;  ///< negative for a loss
  std::int8_t plies = 0;
};

/// The outcomes after each number of plies from the start, up to the limit, by PlainGame::slot.
std::vector<std::vector<Outcome>> solve_with_clock(const PlainGame& game);

}  // namespace oracle
