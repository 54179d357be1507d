// Preloaded into the program, so that a test does not depend on how busy the machine is.
//
// $HOLD_AT      Once a process has put that many files in place whose names end in $HOLD_SUFFIX, it
//               makes a file $HOLD_FOLDER/PID, and waits until the test removes that. With `every`,
//               it does so after each.
// $KILL_AT      It names each step of writing a file on standard error, and is killed at the step
//               of this number: halfway through a write, or before an fsync or a rename.
// $CLOCK_FILE   The steady clock stands at as many seconds as this file has bytes.
// $LOCK_ERRNO   Every lock fails with this number, as on some cluster file systems.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

// They take their places by symbol, since C libraries differ in how they declare these.
[[gnu::visibility("default")]] int control(int file, int command, void* value) asm("fcntl");
[[gnu::visibility("default")]] int control64(int file, int command, void* value) asm("fcntl64");
[[gnu::visibility("default")]] int rename_and_hold(const char* from, const char* to) asm("rename");
[[gnu::visibility("default")]] long write_on(int file, const void* bytes, size_t size) asm("write");
[[gnu::visibility("default")]] long write_at(int file, const void* bytes, size_t size,
                                             off_t offset) asm("pwrite");
[[gnu::visibility("default")]] long write_at64(int file, const void* bytes, size_t size,
                                               off_t offset) asm("pwrite64");
[[gnu::visibility("default")]] int sync_file(int file) asm("fsync");
[[gnu::visibility("default")]] int read_clock(clockid_t clock, timespec* time) asm("clock_gettime");

namespace {

bool is_last_step(const char* name) {
  static std::atomic<int> steps{0};
  const char* const last = std::getenv("KILL_AT");
  return last != nullptr && std::fprintf(stderr, "step: %s\n", name) > 0 &&
         ++steps == std::stoi(last);
}

void die() { kill(getpid(), SIGKILL); }

long write_or_die(long call, int file, const void* bytes, size_t size, off_t offset) {
  struct stat status {};
  const bool last = fstat(file, &status) == 0 && S_ISREG(status.st_mode) && is_last_step("write");
  const long written = syscall(call, file, bytes, last ? size / 2 : size, offset);
  if (last) die();
  return written;
}

}  // namespace

long write_on(int file, const void* bytes, size_t size) {
  return write_or_die(SYS_write, file, bytes, size, 0);
}

long write_at(int file, const void* bytes, size_t size, off_t offset) {
  return write_or_die(SYS_pwrite64, file, bytes, size, offset);
}

long write_at64(int file, const void* bytes, size_t size, off_t offset) {
  return write_at(file, bytes, size, offset);
}

int sync_file(int file) {
  if (is_last_step("fsync")) die();
  return static_cast<int>(syscall(SYS_fsync, file));
}

int read_clock(clockid_t clock, timespec* time) {
  const char* const path = std::getenv("CLOCK_FILE");
  struct stat status {};
  if (clock != CLOCK_MONOTONIC || path == nullptr || stat(path, &status) != 0)
    return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  *time = {status.st_size, 0};
  return 0;
}

int control(int file, int command, void* value) {
  const char* const fault = std::getenv("LOCK_ERRNO");
  if (fault == nullptr || (command != F_SETLK && command != F_GETLK))
    return static_cast<int>(syscall(SYS_fcntl, file, command, value));
  errno = std::stoi(fault);
  return -1;
}

int control64(int file, int command, void* value) { return control(file, command, value); }

int rename_and_hold(const char* from, const char* to) {
  if (is_last_step("rename")) die();
  if (renameat(AT_FDCWD, from, AT_FDCWD, to) != 0) return -1;
  static int files = 0;
  const char* const held = std::getenv("HOLD_AT");
  if (held != nullptr && std::string_view(to).ends_with(std::getenv("HOLD_SUFFIX")) &&
      (held == std::string_view("every") || ++files == std::stoi(held))) {
    const auto sign = std::filesystem::path(std::getenv("HOLD_FOLDER")) / std::to_string(getpid());
    std::ofstream(sign).close();
    while (std::filesystem::exists(sign)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return 0;
}
