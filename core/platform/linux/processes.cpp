#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>

#include "core/platform/system.hpp"
#include "core/support/text.hpp"

namespace teeko::os {

std::filesystem::path running_program(const std::filesystem::path&) {
  return std::filesystem::read_symlink("/proc/self/exe");
}

bool open_pipe(std::array<int, 2>& ends) { return pipe2(ends.data(), O_CLOEXEC) == 0; }

/// conda-forge's C library is too old to have `closefrom`, which would make this needless.
int highest_open_file() {
  std::int64_t highest = 0;
  for (const auto& file : std::filesystem::directory_iterator(own_descriptors()))
    highest = std::max(highest, to_integer(file.path().filename().string()).value_or(0));
  return static_cast<int>(highest);
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

bool kill_own_children() {
  std::array<char, 4096> list{};
  const int file = open("/proc/thread-self/children", O_RDONLY);
  if (file < 0) return false;
  const char* const end = list.data() + std::max<ssize_t>(0, read(file, list.data(), list.size()));
  close(file);
  pid_t child = 0;
  // Each number ends in a space, so one that is cut short is left for the next round.
  for (const char* next = list.data(); (next = std::from_chars(next, end, child).ptr) != end;
       ++next)
    kill(child, SIGKILL);
  return true;
}

}  // namespace teeko::os
