#pragma once

#include "core/table/solution.hpp"

namespace teeko {

/// How hard it is not to go wrong: the share of moves that worsen the result for whoever picks
/// them, in a fixed sample of 20,000 positions of one layer.
struct MistakeShares {
  double unless_lost = 0;  ///< leaving out lost positions, where no move can
  double of_all = 0;
};
MistakeShares mistake_shares(const Solution& solution, int pieces);

}  // namespace teeko
