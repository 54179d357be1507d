// The openings: each position of the first few plies once, whatever the order of its moves and
// however the board is turned.
#pragma once

#include <vector>

#include "core/table/solution.hpp"

namespace teeko {

inline constexpr std::size_t kMostOpenings = 200'000;

struct Opening {
  std::vector<Move> moves;  ///< one way to it
  Position position;
  Value value{};
  std::vector<Move> best_replies{};
};

/// Those of 1 to `plies` moves from `start`, the shortest first, and with no values yet.
std::vector<Opening> list_openings(const Game& game, const Position& start, int plies);

/// Fills in the values and replies.
void value_openings(const Solution& solution, std::vector<Opening>& openings);

}  // namespace teeko
