#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <limits>

#include "core/platform/system.hpp"

namespace teeko::os {

/// POSIX does not tell what is in use, so this is the least of the limits themselves.
std::uint64_t spare_memory(const std::filesystem::path&) {
  auto room = std::numeric_limits<std::uint64_t>::max();
#ifdef _SC_PHYS_PAGES  // not in POSIX, but macOS and the BSDs have it
  if (const auto pages = sysconf(_SC_PHYS_PAGES); pages > 0)
    room = static_cast<std::uint64_t>(pages) * sysconf(_SC_PAGESIZE);
#endif
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
      room = std::min<std::uint64_t>(room, limit.rlim_cur);
  }
  return room;
}

std::optional<std::uint64_t> allowed_cores(const std::filesystem::path&) { return std::nullopt; }

void run_on(std::span<const int>) {}  // POSIX does not bind threads

}  // namespace teeko::os
