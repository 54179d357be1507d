#pragma once

#include <functional>

#include "core/support/progress.hpp"
#include "tools/input/game_reader.hpp"

namespace teeko {

/// Reads a text that may be a position or a game, given a reader of it as each. Of several games it
/// takes the first.
GameRecord read_pasted(std::string_view text, const std::function<GameRecord()>& as_position,
                       GameReader& as_games, const Notes& note);

/// As much of the first game as is legal, which may be just the empty board.
GameRecord read_legal_part(GameReader& games);

}  // namespace teeko
