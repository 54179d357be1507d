#pragma once

#include <vector>

#include "tools/analysis/answer.hpp"
#include "tools/analysis/census.hpp"

namespace teeko {

/// A position with its value and best play from it.
struct Example {
  Position position;
  Value value;
  std::vector<Move> line;
};

Example example_at(const Solution& solution, const Position& position);

struct Statistics {
  Value start;
  std::vector<RankedMove> first_drops;
  Census census;
  std::vector<Example> longest_wins;  ///< one for each layer that has a win
};

Statistics gather_statistics(const Solution& solution);

}  // namespace teeko
