#pragma once

#include <array>
#include <vector>

#include "solver/play/answer.hpp"
#include "solver/survey/census.hpp"
#include "solver/survey/oddities.hpp"

namespace teeko {

struct Statistics {
  Verdict start;
  std::vector<RankedMove> first_drops;
  Census census;
  std::array<std::uint64_t, kMostPieces + 1> reachable{};
  std::array<std::uint64_t, kMostPieces + 1> symmetry_classes{};
  std::vector<Example> longest_wins;  ///< one for each layer that has a win
  Oddities oddities;
};

Statistics gather_statistics(const Solution& solution, const Progress& progress = {});

}  // namespace teeko
