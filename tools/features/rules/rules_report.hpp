// The presets, and any one set of rules drawn out, so that people can see what they asked for.
#pragma once

#include <string>

#include "core/game/game.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// The presets and the rule options, and in `drawn` the figures and steps of `game`.
Json variants_json(const Game& game, Notation notation);
std::string variants_text();

/// With every named kind of figure, whether it wins or not, and each picture that does.
Json rules_json(const Game& game, Notation notation);
std::string rules_drawing(const Game& game);

}  // namespace teeko
