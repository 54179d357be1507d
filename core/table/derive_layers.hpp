// Fills in, a layer at a time, the entries that a table file leaves out.
#pragma once

#include <atomic>
#include <span>

#include "core/game/game.hpp"
#include "core/game/value.hpp"

namespace teeko {

/// Other threads may probe the movement layer while its wins are filled in. They use only the
/// losses, which never change, so no order between the threads is needed.
inline Distance shared_read(Distance& entry) {
  return std::atomic_ref(entry).load(std::memory_order_relaxed);
}

/// Given the losses of the movement layer, adds its wins: one ply more than the quickest lost
/// child.
void derive_movement_wins(const Game& game, std::span<Distance> movement);

/// Fills the layer of seven pieces from the whole movement layer.
void derive_last_drop(const Game& game, int goal, std::span<const Distance> movement,
                      std::span<Distance> last_drop);

}  // namespace teeko
