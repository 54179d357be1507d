#pragma once

#include "core/game/arrangement.hpp"
#include "core/support/error.hpp"
#include "core/text/notation.hpp"

namespace teeko {

/// The `flaw` of an arrangement, in words.
InputError flaw_error(const Game& game, const Arrangement& given, Flaw flaw, Notation notation);

/// Throws InputError with the cause unless `given` is a position of `game`.
inline Position checked_position(const Game& game, const Arrangement& given,
                                 Notation notation = {}) {
  if (const Flaw flaw = flaw_in(game, given); flaw != Flaw::none)
    throw flaw_error(game, given, flaw, notation);
  return given.position(game.board());
}

}  // namespace teeko
