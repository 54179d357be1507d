// The server and MPI each live in a program of their own, a companion, so that a query does not
// wait for them to load.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teeko {

/// Replaces this process with the companion `name`.
[[noreturn]] void hand_over(std::string_view name, const std::vector<std::string>& words);

}  // namespace teeko
