#include <fcntl.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <string>

#include "core/platform/system.hpp"

namespace teeko::os {

int open_unnamed(const std::filesystem::path& folder, mode_t mode) {
  if (access(own_descriptors().c_str(), X_OK) != 0) return -1;  // it could never get a name
  return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
}

bool give_name(int descriptor, const std::filesystem::path& path) {
  const auto self = own_descriptors() / std::to_string(descriptor);
  return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void start_syncing(int descriptor) { sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE); }

void copy_access_list(const std::filesystem::path& model, int descriptor) {
  constexpr const char* kAccessList = "system.posix_acl_access";
  std::string list(1 << 16, '\0');
  const ssize_t size = getxattr(model.c_str(), kAccessList, list.data(), list.size());
  if (size > 0) {
    fsetxattr(descriptor, kAccessList, list.data(), size, 0);
  } else {
    fremovexattr(descriptor, kAccessList);  // the folder may have handed one down
  }
}

std::filesystem::path own_descriptors() { return "/proc/self/fd"; }

bool lists_descriptors(const std::filesystem::path& folder) {
  return folder.string().starts_with("/proc/") && folder.filename() == "fd";
}

std::array<std::int64_t, 2> change_time(const std::filesystem::path&, const struct stat& status) {
  return {status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

}  // namespace teeko::os
