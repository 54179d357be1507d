#pragma once

#include <string>

#include "core/notation/game_record.hpp"

namespace teeko {

/// Reads a text that may be a position or a game. Of several games it takes the first.
GameRecord read_pasted(const std::string& text, const Rules& usual_rules);

/// As much of the first game in `text` as is legal, which may be just the empty board.
GameRecord read_legal_part(const std::string& text, const Rules& usual_rules);

}  // namespace teeko
