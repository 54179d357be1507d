#pragma once

#include "core/game/rules.hpp"

namespace teeko {

/// Throws InputError, with the cause, unless `rules` make a game. Only such rules make a `Game`.
void require_playable(const Rules& rules);

}  // namespace teeko
