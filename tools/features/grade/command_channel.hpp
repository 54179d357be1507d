#pragma once

#include "tools/features/grade/bot.hpp"

namespace teeko {

/// A shell command, which is started by its first line. `while_waiting` is called ten times a
/// second, and may throw.
LineChannel command_channel(
    const std::string& command, std::function<void()> while_waiting = [] {});

}  // namespace teeko
