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

/// All at once, so that the look-ups share the blocks that they unpack.
std::vector<LabelledPosition> label_positions(const Solution& solution,
                                              std::span<const Position> positions);

}  // namespace teeko
