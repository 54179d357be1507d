#pragma once

#include <span>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/merit.hpp"

namespace teeko {

/// For a row of the layer after a drop: what each entry is worth to whoever picks that drop, so
/// that the greatest is chosen. A banned drop is worth less than any other.
std::vector<Merit> drop_choices(const Game& game, int pieces, std::size_t row,
                                std::span<const Distance> children);

/// `one_ply_back` for a row of the layer before the last drop, given the same row of the movement
/// layer.
std::vector<Distance> last_drop_row(const Game& game, Points goal, std::size_t row,
                                    std::span<const Distance> movement);

}  // namespace teeko
