#pragma once

#include "core/game/game.hpp"
#include "tools/features/grade/bot.hpp"

namespace teeko {

/// A program from a course on AI, which the adapter teeko/_course.py runs at the other end of
/// `channel`. It is treated as its own game loop would: one player lives through a game, and is
/// told every move.
Bot course_bot(const std::string& name, const LineChannel& channel, const Game& game,
               double timeout_seconds);

}  // namespace teeko
