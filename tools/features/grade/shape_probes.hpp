// Positions that show whether a bot plays for a shape, whether or not the rules have it.
#pragma once

#include <map>
#include <vector>

#include "tools/features/grade/exam.hpp"

namespace teeko {

inline constexpr std::size_t kProbesPerShape = 24;

/// For the shapes of the rules, the named ones and those of the variants: up to `kProbesPerShape`
/// positions in which only that one can be completed. Where a hollow shape is completed, a solid
/// one on the same cells does not count.
using ShapeProbes = std::map<Shape, std::vector<Question>>;

ShapeProbes make_shape_probes(const Game& game, RandomGames& games);

}  // namespace teeko
