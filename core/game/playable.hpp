#pragma once

#include <optional>

#include "core/game/rules.hpp"

namespace teeko {

struct Unplayable {
  enum class Reason { no_empty_cell, no_figure_fits, no_step_fits, no_centre, no_legal_drop };

  Reason reason;
  CellSet pieces{};  ///< of the player who can be left with no drop
};

/// Nothing if `rules` make a game. Only such rules make a `Game`.
std::optional<Unplayable> why_unplayable(const Rules& rules);

}  // namespace teeko
