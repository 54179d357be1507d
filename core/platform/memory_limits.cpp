#include "core/platform/memory_limits.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr auto kNoMemoryLimit = std::numeric_limits<std::uint64_t>::max();

std::vector<std::string> lines_of(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

/// The figure after `key` in a file such as /proc/meminfo.
std::optional<std::uint64_t> system_figure(const std::filesystem::path& path,
                                           std::string_view key = "") {
  for (const std::string& line : lines_of(path)) {
    if (!line.starts_with(key)) continue;
    const auto words = split(std::string_view(line).substr(key.size()));
    if (!words.empty()) return to_integer(words[0]);
  }
  return std::nullopt;
}

std::uint64_t left_of(std::uint64_t whole, std::uint64_t used) {
  return whole - std::min(whole, used);
}

/// The two versions of control groups differ only in their names.
struct CgroupVersion {
  std::string_view file_system;
  std::string_view controller;  ///< as /proc/self/cgroup and the mount's options list it
  const char* limit;
  const char* usage;
  std::string_view prefix;  ///< in memory.stat, of the figures that count the groups below too
};

constexpr CgroupVersion kCgroupVersions[]{
    {"cgroup2", "", "memory.max", "memory.current", ""},
    {"cgroup", "memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_"}};

/// Other processes of the group count against its limit. Cached files give way.
std::uint64_t room_in_group(const std::filesystem::path& group, const CgroupVersion& version) {
  const auto limit = system_figure(group / version.limit);
  if (!limit) return kNoMemoryLimit;
  std::uint64_t used = system_figure(group / version.usage).value_or(0);
  for (const char* cache : {"active_file ", "inactive_file "})
    used = left_of(
        used,
        system_figure(group / "memory.stat", std::string(version.prefix) + cache).value_or(0));
  return left_of(*limit, used);
}

bool lists(std::string_view names, std::string_view name) {
  return std::ranges::count(split(names, ","), name) > 0;
}

/// From a line "number:controllers:path".
std::optional<std::filesystem::path> own_group(const std::filesystem::path& root,
                                               const CgroupVersion& version) {
  for (const std::string& line : lines_of(root / "proc/self/cgroup")) {
    const auto start = line.find(':') + 1;
    const auto end = line.find(':', start);
    const std::string controllers = line.substr(start, end - start);
    if (controllers == version.controller || lists(controllers, version.controller))
      return line.substr(end + 1);
  }
  return std::nullopt;
}

/// A batch system limits the job, which is some groups above its tasks. A container mounts only its
/// own part of the tree.
std::uint64_t room_in_groups(const std::filesystem::path& root, const CgroupVersion& version) {
  const auto own = own_group(root, version);
  std::uint64_t room = kNoMemoryLimit;
  if (!own) return room;
  for (const std::string& line : lines_of(root / "proc/self/mountinfo")) {
    // The 4th field is the part that is mounted and the 5th where. The line ends in the type, the
    // source and the options.
    const auto fields = split(line);
    if (fields.size() < 8 || fields[fields.size() - 3] != version.file_system) continue;
    if (!version.controller.empty() && !lists(fields.back(), version.controller)) continue;
    const auto below = own->lexically_relative(fields[3]);
    if (below.string().starts_with("..")) continue;
    auto group = root / fields[4].substr(1);
    room = std::min(room, room_in_group(group, version));
    for (const auto& name : below) room = std::min(room, room_in_group(group /= name, version));
  }
  return room;
}

}  // namespace

std::uint64_t available_memory(const std::filesystem::path& root) {
  constexpr std::uint64_t kUnit = 1024;
  const auto machine = system_figure(root / "proc/meminfo", "MemAvailable:");
  std::uint64_t room = machine ? *machine * kUnit : kNoMemoryLimit;
  for (const auto& [resource, used] :
       {std::pair(RLIMIT_AS, "VmSize:"), std::pair(RLIMIT_DATA, "VmData:")}) {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(resource, &limit);
    room =
        std::min(room, left_of(limit.rlim_cur,
                               system_figure(root / "proc/self/status", used).value_or(0) * kUnit));
  }
  for (const CgroupVersion& version : kCgroupVersions)
    room = std::min(room, room_in_groups(root, version));
  return room;
}

void require_memory(std::uint64_t bytes, std::string_view job) {
  if (const auto available = available_memory(); bytes > available) {
    throw ResourceError(fmt::format("{} needs about {} of memory, and {} is available", job,
                                    human_bytes(bytes), human_bytes(available)));
  }
}

}  // namespace teeko
