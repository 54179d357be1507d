// The lock is that of `fcntl`, which is in POSIX. It belongs to the whole process, and goes when
// any descriptor of its file is closed. So the process keeps a list of the files that it holds, and
// never opens one of them again.
//
// The file is empty, so that it needs no room on a full disk. A holder that cannot lock it gives it
// a size, for the sake of machines that can.
#include "core/platform/lock_file.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <vector>

#include "core/support/fork_guard.hpp"

namespace teeko {
namespace {

constexpr int kLockFileFlags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;

std::mutex held_mutex;
std::vector<int>& held_descriptors = *new std::vector<int>;  // a thread may outlast `exit`

// A child inherits none of the locks.
[[maybe_unused]] const int lock_handler =
    pthread_atfork(nullptr, nullptr, [] { held_descriptors.clear(); });

bool is_file_at(int descriptor, const std::filesystem::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool held_here(const std::filesystem::path& path) {
  return std::ranges::any_of(held_descriptors, [&](int held) { return is_file_at(held, path); });
}

struct flock whole_file() {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  return range;
}

LockFile::State state_of_unlocked(int descriptor) {
  return lseek(descriptor, 0, SEEK_END) == 0 ? LockFile::State::free : LockFile::State::maybe_held;
}

LockFile::State try_to_lock(int descriptor, bool made_now) {
  struct flock range = whole_file();
  if (fcntl(descriptor, F_SETLK, &range) == 0) return state_of_unlocked(descriptor);
  if (errno == EACCES || errno == EAGAIN) return LockFile::State::held;
  return made_now && ftruncate(descriptor, 1) == 0 ? LockFile::State::free
                                                   : LockFile::State::maybe_held;
}

}  // namespace

LockFile::~LockFile() {
  if (descriptor_ < 0) return;
  const ForkGuard guard;
  const std::lock_guard lock(held_mutex);
  if (is_file_at(descriptor_, path_)) unlink(path_.c_str());
  std::erase(held_descriptors, descriptor_);
  close(descriptor_);
}

LockFile::State LockFile::state() const {
  const ForkGuard guard;
  const std::lock_guard lock(held_mutex);
  if (held_here(path_)) return State::held;
  const int file = open(path_.c_str(), O_RDONLY | kLockFileFlags);
  if (file < 0) return access(path_.c_str(), F_OK) == 0 ? State::maybe_held : State::free;
  State found = State::maybe_held;
  if (struct flock range = whole_file(); fcntl(file, F_GETLK, &range) == 0)
    found = range.l_type == F_UNLCK ? state_of_unlocked(file) : State::held;
  close(file);
  return found;
}

LockFile::State LockFile::take() {
  const ForkGuard guard;
  const std::lock_guard lock(held_mutex);
  if (held_here(path_)) return State::held;
  // It starts again if a holder that is just ending removes the file between two steps.
  while (true) {
    int file = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | kLockFileFlags, 0666);
    const bool made_now = file >= 0;
    if (!made_now && errno != EEXIST) return State::unwritable;
    if (!made_now) file = open(path_.c_str(), O_RDWR | kLockFileFlags);
    if (file < 0 && errno == ENOENT) continue;
    if (file < 0) return State::maybe_held;
    const State found = try_to_lock(file, made_now);
    const bool removed = !is_file_at(file, path_);
    if (found == State::free && !removed) {
      descriptor_ = held_descriptors.emplace_back(file);
    } else {
      close(file);
    }
    if (!removed) return found;
  }
}

}  // namespace teeko
