#pragma once

#include "tools/features/grade/bot.hpp"

namespace teeko {

/// A shell command, which is started by its first line.
LineChannel command_channel(const std::string& command);

}  // namespace teeko
