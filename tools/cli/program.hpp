#pragma once

#include <string>
#include <vector>

namespace teeko {

/// Runs the command line, without the program's name, and returns the exit status.
int run_program(std::vector<std::string> words);

}  // namespace teeko
