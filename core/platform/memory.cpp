#include "core/platform/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <new>
#include <string>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr auto kNoMemoryLimit = std::numeric_limits<std::uint64_t>::max();

/// The figure after `key` in a file such as /proc/meminfo.
std::uint64_t system_figure(const char* path, std::string_view key, std::uint64_t unit,
                            std::uint64_t otherwise) {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(key)) continue;
    const auto words = split(std::string_view(line).substr(key.size()));
    const auto number = words.empty() ? std::nullopt : to_integer(words[0]);
    if (number) return static_cast<std::uint64_t>(*number) * unit;
  }
  return otherwise;
}

std::uint64_t room_under(std::uint64_t limit, std::string_view used_key) {
  return limit - std::min(limit, system_figure("/proc/self/status", used_key, 1024, 0));
}

}  // namespace

Pages::Pages(std::size_t bytes) : mapping_(nullptr, Unmap{0}), bytes_(bytes) {
  if (bytes == 0) return;
  constexpr std::size_t kHugePage = 2 << 20;
  const bool huge = bytes >= kHugePage / 2;
  std::size_t room = huge ? bytes + 2 * kHugePage : bytes;
  start_ = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start_ == MAP_FAILED) throw std::bad_alloc();
  mapping_ = {start_, Unmap{room}};
  if (!huge) return;
  std::align(kHugePage, bytes, start_, room);
  madvise(start_, room, MADV_HUGEPAGE);
}

void Pages::Unmap::operator()(void* start) const { munmap(start, bytes); }

std::uint64_t available_memory() {
  rlimit address_space{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &address_space);
  return std::min(
      {system_figure("/proc/meminfo", "MemAvailable:", 1024, kNoMemoryLimit),
       room_under(system_figure("/sys/fs/cgroup/memory.max", "", 1, kNoMemoryLimit), "VmRSS:"),
       room_under(address_space.rlim_cur, "VmSize:")});
}

void require_memory(std::uint64_t bytes, std::string_view job) {
  if (const auto available = available_memory(); bytes > available) {
    throw ResourceError(fmt::format("{} needs about {} of memory, and {} is available", job,
                                    human_bytes(bytes), human_bytes(available)));
  }
}

}  // namespace teeko
