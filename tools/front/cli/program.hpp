#pragma once

#include <memory>
#include <string>
#include <vector>

namespace teeko {

class Exchange;

/// Runs the command line, without the program's name, and returns the exit status. The MPI
/// companion gives the `exchange` between its ranks.
int run_program(std::vector<std::string> words,
                const std::shared_ptr<Exchange>& exchange = nullptr);

}  // namespace teeko
