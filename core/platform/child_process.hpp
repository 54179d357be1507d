#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace teeko {

/// A shell command with pipes to it. A keeper process stands in between. When this object goes, or
/// this process dies in any way, the keeper kills the command and all that it has started. Only
/// Linux lets it reach those that have left the command's process group.
class ChildProcess {
 public:
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { stop(0); }

  /// Never waits. What the command does not take is dropped.
  void send(std::string_view text) const;

  /// Waits up to `seconds` for anything to happen, and adds what has come to `output`. False once
  /// the command has closed its output.
  bool receive(std::string& output, double seconds);

  /// For a command that has closed its output: how it ends, such as "exited with status 3". One
  /// that is still there after a second is killed.
  std::string await_ending();

  /// The last line that it wrote to its standard error.
  std::string last_error_line() const;

 private:
  /// Closes its file when it goes.
  struct Descriptor {
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }
    void close();

    int number = -1;
  };
  static void make_pipe(Descriptor& reading, Descriptor& writing);
  void read_errors();
  void stop(char ticks_of_grace);

  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;
  Descriptor ending_;  ///< gives the wait status, unless the keeper has killed the command
  // Kept open, so that writing to the dead raises no SIGPIPE.
  Descriptor their_input_;
  Descriptor their_lifeline_;
  pid_t keeper_ = -1;
  std::string error_tail_;
};

}  // namespace teeko
