#pragma once

#include "tools/report/json.hpp"

namespace teeko {

/// Each figure that a side would complete with one move if it were its turn, with `side` and
/// `move`. Those of the side to move come first.
Json threats_json(const Game& game, const Position& position, Notation notation);

}  // namespace teeko
