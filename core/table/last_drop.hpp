#pragma once

#include <span>
#include <vector>

#include "core/game/game.hpp"

namespace teeko {

/// `one_ply_back` for a row of the layer of seven pieces, given the same row of the movement layer.
std::vector<Distance> last_drop_row(const Game& game, int goal, std::size_t row,
                                    std::span<const Distance> movement);

}  // namespace teeko
