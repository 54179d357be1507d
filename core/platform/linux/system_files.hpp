// What Linux says in /proc and /sys about the limits of this process. Tests give the `root` of a
// made-up system.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace teeko::os {

/// A figure from the line that starts with `key`, in a file such as /proc/meminfo. `place` counts
/// the words after the key. Nothing for "max" or -1, which stand for no limit.
std::optional<std::uint64_t> system_figure(const std::filesystem::path& path,
                                           std::string_view key = "", std::size_t place = 0);

struct ControlGroup {
  std::filesystem::path folder;
  int version = 2;
};

/// The groups that may limit a `controller`, such as "cpu": this process's own, and all above it
/// that can be seen. A batch system limits the job, which is some groups above its tasks.
std::vector<ControlGroup> control_groups(std::string_view controller,
                                         const std::filesystem::path& root);

}  // namespace teeko::os
