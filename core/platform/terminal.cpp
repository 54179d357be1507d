#include "core/platform/terminal.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>

#include "core/platform/file.hpp"
#include "core/support/stopwatch.hpp"

namespace teeko {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";
std::atomic<bool> status_shown{false};

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void clear_status() {
  if (status_shown.exchange(false)) write_error(kClearLine);
}

void check_output(bool written) {
  if (!written) throw_file_fault("write", "the output");
}

bool capable_terminal(int descriptor) {
  const char* const term = std::getenv("TERM");
  return isatty(descriptor) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

void show_status(std::string_view status) {
  static std::mutex mutex;
  static Stopwatch since_last;
  static const bool redraws = capable_terminal(STDERR_FILENO);
  const std::lock_guard lock(mutex);
  if (since_last.seconds() < (redraws ? 0.1 : 5.0)) return;
  since_last = {};
  if (!redraws) return print_error(status);
  write_error(std::string(kClearLine).append(status.substr(0, 79)));
  status_shown = true;
}

}  // namespace

void print(std::string_view text) {
  clear_status();
  check_output(text.empty() || std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void flush_output() {
  clear_status();
  check_output(std::fflush(stdout) == 0);
}

void print_error(std::string_view message) {
  clear_status();
  write_error("teeko: " + std::string(message) + '\n');
}

bool output_has_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return capable_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

Progress terminal_progress() { return {print_error, show_status}; }

}  // namespace teeko
