#pragma once

#include <span>
#include <vector>

#include "core/table/solution.hpp"

namespace teeko {

struct LabelledPosition {
  Position position;
  Value value;
  std::vector<Move> best_moves;  ///< in the order of the generator
};

/// A move, valued for the side to move, with the move itself counted.
struct ValuedMove {
  Move move;
  Value value;
  bool best = false;  ///< for the chooser
};

/// Both take all at once, so that the look-ups share the blocks that they unpack.
std::vector<LabelledPosition> label_positions(const Solution& solution,
                                              std::span<const Position> positions);
std::vector<std::vector<ValuedMove>> value_moves(const Solution& solution,
                                                 std::span<const Position> positions);

}  // namespace teeko
