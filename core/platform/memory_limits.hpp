#pragma once

#include <cstdint>
#include <string_view>

namespace teeko {

/// What this process may still take, given the machine and the limits that are set on it.
std::uint64_t available_memory();

/// Throws ResourceError, with both figures, if `bytes` are not to be had for `job`.
void require_memory(std::uint64_t bytes, std::string_view job);

}  // namespace teeko
