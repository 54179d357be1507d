// The chances of imperfect players in doubles, one position at a time, with the clock as part of
// the state and no symmetry.
#pragma once

#include <array>

#include "tests/oracle/plain_game.hpp"

namespace oracle {

struct PlainPlayer {
  static constexpr int kBestReply = -1;
  int sight = 0;
  double noise = 0;
};

/// Black's wins, White's wins, Black's points and White's points.
using Expectation = std::array<double, 4>;

/// After each number of plies from the start, up to the limit, by PlainGame::slot. `goals` are the
/// scores of the figures, ascending.
std::vector<std::vector<Expectation>> plain_odds(const PlainGame& game,
                                                 const std::vector<int>& goals,
                                                 const std::array<PlainPlayer, 2>& players);

}  // namespace oracle
