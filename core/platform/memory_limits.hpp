#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace teeko {

/// What this process may still take, given the machine, its own limits, and those of its control
/// group and of every group above that. Tests give the `root` of a made-up system.
std::uint64_t available_memory(const std::filesystem::path& root = "/");

/// Throws ResourceError, with both figures, if `bytes` are not to be had for `job`.
void require_memory(std::uint64_t bytes, std::string_view job);

}  // namespace teeko
