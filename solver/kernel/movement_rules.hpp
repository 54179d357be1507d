// A Game as the masks that the kernel works with. No rule is decided here: positions are taken as
// ordinary, and the game is asked about each special one.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// Marks the legal positions in `safe` and the losses in 0 in `lost`, both empty so far. Returns
/// the masks of the strips that they own.
std::vector<StripMasks> set_up_movement(const Game& game, Points goal, BitMatrix& safe,
                                        BitMatrix& lost);

}  // namespace teeko
