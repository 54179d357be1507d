// The HTTP and MPI libraries take milliseconds to load, which is most of the time of a query. So
// each lives in a companion: this same program with one more part linked in.
#pragma once

#include <memory>
#include <string_view>

#include "solver/exchange.hpp"
#include "tools/cli/command.hpp"

namespace teeko {

/// Set by the companion that has the part, before it runs the program.
struct CompanionParts {
  ExitStatus (*serve)(const Call&) = nullptr;
  std::shared_ptr<Exchange> exchange;
};

CompanionParts& companion_parts();

/// The exchange of this process: between ranks under an MPI launcher, or else its own. It may
/// hand the call over to the MPI companion.
std::shared_ptr<Exchange> exchange_for(const Call& call);

/// Replaces this process with the companion `name`, which runs the same call.
[[noreturn]] void hand_over(std::string_view name, const Call& call);

}  // namespace teeko
