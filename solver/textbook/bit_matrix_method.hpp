// The kernel's method with none of its tuning: no symmetry, strips, threads or vectors. Read this
// before solver/kernel. The tests compare the two on every position of 4×4.
#pragma once

#include <vector>

#include "core/game/game.hpp"

namespace teeko::textbook {

/// By the subset rank of the mover's set, and then of the waiting set.
using Distances = std::vector<std::vector<Distance>>;

/// Solves the movement phase of a game with no limit, for players who play for `goal` points.
Distances solve_movement(const Game& game, Points goal);

}  // namespace teeko::textbook
