#include <cerrno>

#include "core/platform/system.hpp"

namespace teeko::os {

int open_unnamed(const std::filesystem::path&, mode_t) {
  errno = ENOTSUP;
  return -1;
}

bool give_name(int, const std::filesystem::path&) {
  errno = ENOTSUP;
  return false;
}

void start_syncing(int) {}

void copy_access_list(const std::filesystem::path&, int) {}  // POSIX has no such lists

/// A custom that POSIX leaves open. Where the folder is missing, no path stands for a descriptor.
std::filesystem::path own_descriptors() { return "/dev/fd"; }

bool lists_descriptors(const std::filesystem::path& folder) {
  std::error_code absent;
  return folder == std::filesystem::canonical(own_descriptors(), absent) && !absent;
}

/// macOS has no `st_ctim`, so the fraction of a second comes from the time of the last write.
std::array<std::int64_t, 2> change_time(const std::filesystem::path& path,
                                        const struct stat& status) {
  std::error_code gone;
  const auto written = std::filesystem::last_write_time(path, gone).time_since_epoch();
  return {status.st_ctime, static_cast<std::int64_t>(written.count())};
}

}  // namespace teeko::os
