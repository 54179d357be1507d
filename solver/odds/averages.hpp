// What the vector loops need to work back through imperfect play, where a position is worth the
// average of the children that a player picks among. odds.cpp explains the method.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace teeko {

/// One number for each of 16 positions that have a set in common.
struct alignas(64) Floats {
  static constexpr std::size_t kLanes = 16;
  std::array<float, kLanes> lanes;
};

/// The appeal of a child that no legal move leads to.
inline constexpr float kNoAppeal = -std::numeric_limits<float>::infinity();

/// For each of the mover's sets, the places of those that one move makes of it.
struct PlaceLists {
  std::vector<std::uint16_t> places;
  std::vector<std::uint32_t> starts{0};

  std::span<const std::uint16_t> of(std::size_t place) const {
    return {places.data() + starts[place], places.data() + starts[place + 1]};
  }
};

/// One ply's work for 16 waiting sets.
struct AveragePass {
  const PlaceLists& moves;
  std::size_t measures = 2;          ///< how many numbers a position has: 1, 2 or 4
  float noise = 0;                   ///< the weight of all moves, against the most appealing ones
  const Floats* appeal = nullptr;    ///< by place
  const Floats* children = nullptr;  ///< by place, and then measure
};

struct OddsLoops {
  std::string_view name;

  /// Swaps the rows and lanes of 16 Floats that lie `stride` apart.
  void (*transpose_floats)(const Floats* rows, std::size_t stride, Floats* columns);

  /// The parents from the place `first` on become means of their children.
  void (*average)(const AveragePass& pass, std::size_t first, std::span<Floats> parents);
};

/// Those that this processor can run, the fastest first. solver/dispatch compiles them.
std::vector<const OddsLoops*> odds_loops();

}  // namespace teeko
