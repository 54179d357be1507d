// A POSIX lock belongs to the whole process, and goes when any descriptor of its file is closed. So
// the process keeps a list of the files that it holds, and never opens one of them again.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <vector>

#include "core/platform/system.hpp"
#include "core/support/fork_guard.hpp"

namespace teeko::os {
namespace {

std::mutex held_mutex;
std::vector<int> held_descriptors;

bool held_here(const std::filesystem::path& path) {
  struct stat wanted {};
  return stat(path.c_str(), &wanted) == 0 && std::ranges::any_of(held_descriptors, [&](int held) {
           struct stat status {};
           return fstat(held, &status) == 0 && status.st_dev == wanted.st_dev &&
                  status.st_ino == wanted.st_ino;
         });
}

struct flock whole_file() {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  return range;
}

}  // namespace

int open_and_hold(const std::filesystem::path& path) {
  const ForkGuard guard;
  const std::lock_guard lock(held_mutex);
  if (!held_here(path)) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor < 0) return -1;
    struct flock range = whole_file();
    if (fcntl(descriptor, F_SETLK, &range) == 0 || (errno != EACCES && errno != EAGAIN))
      return held_descriptors.emplace_back(descriptor);
    close(descriptor);
  }
  errno = EWOULDBLOCK;
  return -1;
}

void close_held(int descriptor) {
  const ForkGuard guard;
  const std::lock_guard lock(held_mutex);
  std::erase(held_descriptors, descriptor);
  close(descriptor);
}

bool is_held(const std::filesystem::path& path) {
  const ForkGuard guard;
  const std::lock_guard lock(held_mutex);
  if (held_here(path)) return true;
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return errno != ENOENT;
  struct flock range = whole_file();
  const bool locked = fcntl(descriptor, F_GETLK, &range) == 0 && range.l_type != F_UNLCK;
  close(descriptor);
  return locked;
}

}  // namespace teeko::os
