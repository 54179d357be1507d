// Preloaded into a solve, so that a test can act at a checkpoint however busy the machine is. Once
// a process has put its checkpoint number $HOLD_AT in place, it makes a file $HOLD_FOLDER/PID, and
// waits until the test removes that.
#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

// It takes the place of `rename` by its symbol, since C libraries differ in how they declare that.
[[gnu::visibility("default")]] int rename_and_hold(const char* from, const char* to) asm("rename");

int rename_and_hold(const char* from, const char* to) {
  if (renameat(AT_FDCWD, from, AT_FDCWD, to) != 0) return -1;
  static int checkpoints = 0;
  if (std::string_view(to).ends_with(".checkpoint") &&
      ++checkpoints == std::stoi(std::getenv("HOLD_AT"))) {
    const auto sign = std::filesystem::path(std::getenv("HOLD_FOLDER")) / std::to_string(getpid());
    std::ofstream(sign).close();
    while (std::filesystem::exists(sign)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return 0;
}
