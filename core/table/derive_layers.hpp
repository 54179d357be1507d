// Fills in, a layer at a time, the entries that a table file leaves out.
#pragma once

#include <span>

#include "core/game/game.hpp"
#include "core/game/value.hpp"

namespace teeko {

/// Given the losses of the movement layer, adds its wins: one ply more than the quickest lost
/// child.
void derive_movement_wins(const Game& game, std::span<Distance> movement);

/// Fills the layer of seven pieces from the whole movement layer.
void derive_last_drop(const Game& game, int goal, std::span<const Distance> movement,
                      std::span<Distance> last_drop);

}  // namespace teeko
