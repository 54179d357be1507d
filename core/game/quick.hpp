// Whether a game is small enough to work through on the spot: to solve without being asked, to
// count for a request, to certify, or to find the odds of.
#pragma once

#include <cstdint>

#include "core/game/rules.hpp"
#include "core/game/subsets.hpp"

namespace teeko {

/// So many are solved in a moment, and fit in memory at several bytes each.
inline constexpr std::uint64_t kMostQuickPositions = 100'000'000;

/// With no reduction by symmetry, and with the illegal ones.
constexpr std::uint64_t movement_positions(Board board) {
  const std::uint64_t movers = choose(board.cell_count(), kPiecesEach);
  return movers * choose(board.cell_count() - kPiecesEach, kPiecesEach);
}

inline bool is_quick(const Rules& rules) {
  return movement_positions(rules.board) <= kMostQuickPositions;
}

/// The side of the largest board that is quick, for messages.
inline constexpr int kLargestQuickBoard = [] {
  int side = kLargestBoard;
  while (movement_positions(Board(side)) > kMostQuickPositions) --side;
  return side;
}();

}  // namespace teeko
