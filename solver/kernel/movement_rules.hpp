// The movement phase of a Game, as the links and masks that the kernel works with. No rule is
// decided here: positions are taken as ordinary, and the game is asked about each special one.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// A step changes only the mover's set, so one list of links serves every waiting set. A step onto
/// an occupied cell, or an illegal one, needs no test: it leads to a pair whose bits are never set.
/// The kernel takes two links at a time, so a list of odd length repeats its last.
LinkLists step_links(const Game& game);

/// Marks the legal positions in `safe` and the losses in 0 in `lost`, both empty so far. Returns
/// the masks of the strips that they own.
std::vector<StripMasks> set_up_movement(const Game& game, int goal, const BitMatrix& safe,
                                        const BitMatrix& lost);

}  // namespace teeko
