#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>
#include <string>

#include "core/platform/linux/system_files.hpp"
#include "core/platform/system.hpp"

namespace teeko::os {
namespace {

constexpr auto kNoMemoryLimit = std::numeric_limits<std::uint64_t>::max();

std::uint64_t left_of(std::uint64_t whole, std::uint64_t used) {
  return whole - std::min(whole, used);
}

/// Other processes of the group count against its limit. Cached files give way. Past `memory.high`
/// a process is not killed, but it is slowed almost to a halt.
std::uint64_t room_in_group(const ControlGroup& group) {
  const bool old = group.version == 1;
  const auto limit_in = [&](const char* file) {
    return system_figure(group.folder / file).value_or(kNoMemoryLimit);
  };
  const std::uint64_t limit = old ? limit_in("memory.limit_in_bytes")
                                  : std::min(limit_in("memory.max"), limit_in("memory.high"));
  if (limit == kNoMemoryLimit) return limit;
  std::uint64_t used =
      system_figure(group.folder / (old ? "memory.usage_in_bytes" : "memory.current")).value_or(0);
  const std::string with_groups_below = old ? "total_" : "";
  for (const char* cache : {"active_file ", "inactive_file "}) {
    const auto cached = system_figure(group.folder / "memory.stat", with_groups_below + cache);
    used = left_of(used, cached.value_or(0));
  }
  return left_of(limit, used);
}

}  // namespace

std::uint64_t spare_memory(const std::filesystem::path& root) {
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
  for (const ControlGroup& group : control_groups("memory", root))
    room = std::min(room, room_in_group(group));
  return room;
}

std::optional<std::uint64_t> allowed_cores(const std::filesystem::path& root) {
  std::optional<std::uint64_t> least;
  for (const auto& [folder, version] : control_groups("cpu", root)) {
    const auto quota = system_figure(folder / (version == 1 ? "cpu.cfs_quota_us" : "cpu.max"));
    const auto period = version == 1 ? system_figure(folder / "cpu.cfs_period_us")
                                     : system_figure(folder / "cpu.max", "", 1);
    if (quota > 0U && period > 0U) {
      const std::uint64_t cores = (*quota + *period - 1) / *period;
      least = std::min(cores, least.value_or(cores));
    }
  }
  return least;
}

void run_on(std::span<const int> cores) {
  std::array<cpu_set_t, 8> mask{};  // each has 1024 cores, and Linux up to 8192
  for (const int core : cores) CPU_SET_S(core, sizeof(mask), mask.data());
  if (!cores.empty()) sched_setaffinity(0, sizeof(mask), mask.data());
}

}  // namespace teeko::os
