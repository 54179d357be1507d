#pragma once

#include "tools/features/grade/bot.hpp"

namespace teeko {

/// A program from a course on AI, which the adapter teeko/_course.py runs at the other end of
/// `channel`. It is treated as its own game loop would: one player lives through a game, and is
/// told every move.
Bot course_bot(const std::string& name, const LineChannel& channel, Board board,
               double timeout_seconds);

}  // namespace teeko
