#pragma once

#include <vector>

#include "core/table/solution.hpp"

namespace teeko {

/// A drop that worsens its picker's result.
struct Trap {
  Move reply;
  Position position;             ///< after it
  Value value;                   ///< of that position
  std::vector<Move> punishment;  ///< best play to the end, or in a draw its first move
};

/// The one that looks best to `rival`, and then the one whose harm shows latest, since a player
/// sees only so far. Nobody is taken to overlook a figure that is one move away.
std::vector<Trap> likeliest_traps(const Solution& solution, const Position& position, Side rival);

}  // namespace teeko
