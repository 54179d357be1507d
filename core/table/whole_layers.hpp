// `one_ply_back` for a whole layer at once, which fills in what a table file leaves out. These
// loops know only how ordinary positions lead to each other, and leave the special ones to
// `one_ply_back`.
#pragma once

#include <span>

#include "core/game/game.hpp"

namespace teeko {

/// Given the losses of the movement layer, adds its wins.
void add_movement_wins(const Game& game, int goal, std::span<Distance> movement);

/// Fills the layer of seven pieces from the whole movement layer.
void fill_last_drop(const Game& game, int goal, std::span<const Distance> movement,
                    std::span<Distance> last_drop);

}  // namespace teeko
