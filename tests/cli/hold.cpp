// Preloaded into a solve, so that a test can act at a checkpoint however busy the machine is. Once
// a process has put its checkpoint number $HOLD_AT in place, it makes a file $HOLD_FOLDER/PID, and
// waits until the test removes that. With $LOCK_ERRNO, every lock fails with that number, as on
// some cluster file systems.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

// They take their places by symbol, since C libraries differ in how they declare these.
[[gnu::visibility("default")]] int control(int file, int command, void* value) asm("fcntl");
[[gnu::visibility("default")]] int control64(int file, int command, void* value) asm("fcntl64");
[[gnu::visibility("default")]] int rename_and_hold(const char* from, const char* to) asm("rename");

int control(int file, int command, void* value) {
  const char* const fault = std::getenv("LOCK_ERRNO");
  if (fault == nullptr || (command != F_SETLK && command != F_GETLK))
    return static_cast<int>(syscall(SYS_fcntl, file, command, value));
  errno = std::stoi(fault);
  return -1;
}

int control64(int file, int command, void* value) { return control(file, command, value); }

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
