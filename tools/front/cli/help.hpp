#pragma once

#include <string>

#include "tools/front/cli/command.hpp"

namespace teeko {

std::string version_text();
std::string program_help();
std::string command_help(const Command& command);

}  // namespace teeko
