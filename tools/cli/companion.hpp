// The HTTP and MPI libraries take milliseconds to load, which is most of the time of a query. So
// each lives in a program of its own, a companion.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teeko {

/// Replaces this process with the companion `name`.
[[noreturn]] void hand_over(std::string_view name, const std::vector<std::string>& words);

}  // namespace teeko
