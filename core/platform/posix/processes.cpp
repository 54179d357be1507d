#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>

#include "core/platform/system.hpp"
#include "core/support/text.hpp"

namespace teeko::os {

/// Looks for it as the shell did.
std::filesystem::path running_program(const std::filesystem::path& called_as) {
  if (called_as.has_parent_path()) return std::filesystem::canonical(called_as);
  const char* const search = std::getenv("PATH");
  std::istringstream folders(search == nullptr ? "" : std::string(search) + ':');
  for (std::string folder; std::getline(folders, folder, ':');) {
    const auto path = folder / called_as;  // an empty entry stands for the current folder
    if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path))
      return std::filesystem::canonical(path);
  }
  throw std::runtime_error("cannot find this program, " + printable(called_as.string()) +
                           ", in PATH; start it by its full path");
}

bool open_pipe(std::array<int, 2>& ends) {
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
}

/// Each number must be tried, and the limit on them may be a billion, so only the first are.
int highest_open_file() {
  constexpr int kHighestTried = 4095;
  int highest = kHighestTried;
  while (highest > 0 && fcntl(highest, F_GETFD) < 0) --highest;
  return highest;
}

// POSIX reaches a process's descendants through their process group alone.
void adopt_orphans() {}
bool kill_own_children() { return false; }

}  // namespace teeko::os
