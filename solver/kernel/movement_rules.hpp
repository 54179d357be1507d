// A Game as the masks that the kernel works with. No rule is decided here: positions are taken as
// ordinary, and the game is asked about each special one.
#pragma once

#include <functional>
#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// Gets the losses in 0 of a tile, and which of its lines have any.
using LostTileVisit = std::function<void(TilePlace, Mask, Line*)>;

/// Marks the legal positions in `safe`, which is empty so far, and calls `lost` on all threads.
/// Returns the masks of the strips that `safe` owns.
std::vector<StripMasks> set_up_movement(const Game& game, Points goal, BitMatrix& safe,
                                        const LostTileVisit& lost);

}  // namespace teeko
