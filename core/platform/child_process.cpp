#include "core/platform/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <mutex>
#include <utility>

#include "core/platform/file.hpp"
#include "core/platform/parallel.hpp"
#include "core/platform/system.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

// The keeper's files, after the standard three.
constexpr int kLifeline = 3;
constexpr int kEnding = 4;

constexpr std::size_t kErrorBytesKept = 4096;

/// A process closes its output a moment before it has ended.
constexpr char kTicksOfGrace = 100;
constexpr int kTickMilliseconds = 10;

/// A keeper closes the files that were open before it started, so no pipe may be made meanwhile.
std::mutex starting;

/// It leaves the child unreaped, so that its number still names its process group.
bool has_ended(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

/// Some shells start even a lone program as their child, and turn its signal into an exit status.
/// So one that is no part of a list or a pipe, and no command of the shell's own, takes the shell's
/// place.
std::string in_the_shells_place(const std::string& command) {
  const std::string_view text = trim(command);
  std::size_t first_word = text.size();
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && quote != '\'') {
      ++i;
    } else if (quote != 0 ? text[i] == quote : text[i] == '"' || text[i] == '\'') {
      quote = quote != 0 ? '\0' : text[i];
    } else if (quote == 0 && std::string_view(";&|(`\n").find(text[i]) != std::string_view::npos) {
      return command;
    } else if (quote == 0 && is_space(text[i])) {
      first_word = std::min(first_word, i);
    }
  }
  return fmt::format("case $(command -v -- {}\n) in */*) exec {}\nesac\n{}",
                     text.substr(0, first_word), text, text);
}

/// The keeper's whole life. It comes from a program with threads, so it must not allocate.
[[noreturn]] void keep(const char* command, std::array<int, kEnding + 1> files, int highest) {
  setsid();             // Ctrl-C is for the program, whose end then cuts the lifeline
  os::adopt_orphans();  // so that none can slip away
  for (int& file : files) file = fcntl(file, F_DUPFD, highest + 1);
  for (int number = 0; number <= kEnding; ++number) dup2(files[number], number);
  for (int number = kEnding + 1; number <= files.back(); ++number) close(number);
  for (const int signal : {SIGPIPE, SIGXFSZ, SIGCHLD}) std::signal(signal, SIG_DFL);

  const pid_t shell = fork();
  if (shell == 0) {
    close(kLifeline);
    close(kEnding);
    setpgid(0, 0);
    execl("/bin/sh", "sh", "-c", command, nullptr);
  }
  if (shell <= 0) _exit(127);
  setpgid(shell, shell);  // here too, so that the group is there before it is killed
  for (int number = 0; number < kLifeline; ++number) close(number);

  char ticks = 0;
  while (read(kLifeline, &ticks, 1) < 0 && errno == EINTR) {
  }
  while (ticks-- > 0 && !has_ended(shell)) poll(nullptr, 0, kTickMilliseconds);
  const bool ended_by_itself = has_ended(shell);
  kill(-shell, SIGKILL);
  kill(shell, SIGKILL);
  int status = 0;
  waitpid(shell, &status, 0);
  while (os::kill_own_children() && wait(nullptr) > 0) {
  }
  _exit(ended_by_itself && write(kEnding, &status, sizeof(status)) < 0 ? 1 : 0);
}

/// False at the end of the file.
bool read_onto(std::string& text, int file) {
  std::array<char, 1 << 16> buffer;  // NOLINT(*-member-init): filled next
  const ssize_t count = read(file, buffer.data(), buffer.size());
  text.append(buffer.data(), std::max<ssize_t>(count, 0));
  return count != 0;
}

}  // namespace

void ChildProcess::Descriptor::close() {
  if (number >= 0) ::close(std::exchange(number, -1));
}

void ChildProcess::make_pipe(Descriptor& reading, Descriptor& writing) {
  std::array<int, 2> ends{};
  if (!os::open_pipe(ends)) throw_file_fault("make", "a pipe");
  reading.number = ends[0];
  writing.number = ends[1];
}

ChildProcess::ChildProcess(const std::string& command) {
  const std::lock_guard lock(starting);
  Descriptor their_output;
  Descriptor their_errors;
  Descriptor their_ending;
  make_pipe(ending_, their_ending);
  make_pipe(their_input_, input_);
  make_pipe(output_, their_output);
  make_pipe(errors_, their_errors);
  make_pipe(their_lifeline_, lifeline_);
  for (const Descriptor* own : {&input_, &output_, &errors_, &ending_})
    fcntl(own->number, F_SETFL, O_NONBLOCK);
  const std::string script = in_the_shells_place(command);
  const int highest = os::highest_open_file();
  const std::vector<int> cores = cores_of_all_places();
  keeper_ = fork();
  if (keeper_ < 0) throw_file_fault("start", command);
  if (keeper_ == 0) {
    os::run_on(cores);
    keep(script.c_str(),
         {their_input_.number, their_output.number, their_errors.number, their_lifeline_.number,
          their_ending.number},
         highest);
  }
}

void ChildProcess::send(std::string_view text) const {
  [[maybe_unused]] const ssize_t taken = write(input_.number, text.data(), text.size());
}

bool ChildProcess::receive(std::string& output, double seconds) {
  std::array<pollfd, 2> files{{{output_.number, POLLIN, 0}, {errors_.number, POLLIN, 0}}};
  poll(files.data(), files.size(), static_cast<int>(std::ceil(1000 * seconds)));
  if (files[1].revents != 0) read_errors();
  return files[0].revents == 0 || read_onto(output, output_.number);
}

void ChildProcess::read_errors() {
  if (!read_onto(error_tail_, errors_.number)) errors_.close();
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kErrorBytesKept));
}

void ChildProcess::stop(char ticks_of_grace) {
  if (keeper_ < 0) return;
  // A byte, since a process that has been forked from this one may hold the pipe open too.
  [[maybe_unused]] const ssize_t taken = write(lifeline_.number, &ticks_of_grace, 1);
  while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
  keeper_ = -1;
}

std::string ChildProcess::await_ending() {
  stop(kTicksOfGrace);
  read_errors();
  int status = 0;
  if (read(ending_.number, &status, sizeof(status)) <= 0) return "closed its output";
  return WIFEXITED(status) ? fmt::format("exited with status {}", WEXITSTATUS(status))
                           : fmt::format("was ended by signal {}", WTERMSIG(status));
}

std::string ChildProcess::last_error_line() const {
  const auto lines = split(error_tail_, "\r\n");
  return lines.empty() ? "" : printable(cut_short(lines.back(), 200));
}

}  // namespace teeko
