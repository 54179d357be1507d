// The HTTP and MPI libraries take milliseconds to load, which is most of the time of a query. So
// each lives in a companion: this same program with one more part linked in.
#pragma once

#include <string_view>

#include "tools/cli/command.hpp"

namespace teeko {

/// Set by the companion that has the part, before it runs the program.
struct CompanionParts {
  ExitStatus (*serve)(const Call&) = nullptr;
};

CompanionParts& companion_parts();

/// Replaces this process with the companion `name`, which runs the same call.
[[noreturn]] void hand_over(std::string_view name, const Call& call);

}  // namespace teeko
