// Positions that show whether a bot plays for a shape, whether or not the rules have it.
#pragma once

#include <map>
#include <vector>

#include "tools/features/grade/exam.hpp"

namespace teeko {

inline constexpr std::size_t kProbesPerShape = 24;
inline constexpr std::size_t kDaresPerShape = 8;

/// Positions in which only one shape can be completed. Where a hollow shape is completed, a solid
/// one on the same cells does not count.
struct ShapeProbe {
  std::vector<Question> plain;

  /// Here the other side threatens their `figure`, and completing the shape leaves that open. A bot
  /// that merely likes the shape blocks, and one that takes it for a win does not.
  std::vector<Question> dares;
};

/// For the shapes of the rules, the named ones and those of the variants.
using ShapeProbes = std::map<Shape, ShapeProbe>;

/// A figure that the other side could complete after `move`, or null.
const Figure* threat_after(const Game& game, const Position& position, Move move);

ShapeProbes make_shape_probes(const Game& game, std::span<const Scene> scenes);

}  // namespace teeko
