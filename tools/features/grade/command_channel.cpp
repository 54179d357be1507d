#include "tools/features/grade/command_channel.hpp"

#include <fmt/format.h>

#include <memory>

#include "core/platform/child_process.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/input/line_reader.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLongestAnswer = 4096;

struct RunningCommand {
  std::string command;
  std::optional<ChildProcess> process;

  Utterance exchange(const std::string& line, double timeout_seconds) {
    const bool has_answered = process.has_value();
    if (!has_answered) process.emplace(command);
    const Stopwatch stopwatch;
    std::string output;
    if (has_answered) process->receive(output, 0);
    if (!trim(output).empty()) return flood(output);  // it would pass for the next answer
    process->send(line + '\n');
    for (bool open = true; open && !holds_line(output);) {
      if (output.size() > kLongestAnswer) return flood(output);
      const double left = timeout_seconds - stopwatch.seconds();
      if (left <= 0) {
        return fault(
            FaultKind::late,
            fmt::format("no whole line came in {} s; is its output flushed?", timeout_seconds));
      }
      open = process->receive(output, left);
      if (!open && trim(output).empty())
        return fault(FaultKind::crashed, "it " + process->await_ending());
    }
    if (output.starts_with(kByteOrderMark)) output.erase(0, kByteOrderMark.size());
    if (output.size() > kLongestAnswer || split(output, "\n").size() > 1) return flood(output);
    return {std::string(trim(output))};
  }

  /// Blank lines do not count.
  static bool holds_line(std::string_view output) {
    return output.find('\n', output.find_first_not_of(kSpaces)) != std::string_view::npos;
  }

  static Utterance flood(std::string_view output) {
    return {"", Fault{FaultKind::flooded,
                      fmt::format("it wrote more than one move, from {} on; other text belongs on "
                                  "standard error",
                                  excerpt(trim(output).substr(0, trim(output).find('\n'))))}};
  }

  Utterance fault(FaultKind kind, std::string cause) const {
    const std::string last_words = process->last_error_line();
    return {"", Fault{kind, last_words.empty() ? std::move(cause)
                                               : fmt::format("{} ({})", cause, last_words)}};
  }
};

}  // namespace

LineChannel command_channel(const std::string& command) {
  const auto running = std::make_shared<RunningCommand>();
  running->command = command;
  return {std::bind_front(&RunningCommand::exchange, running),
          [running] { running->process.reset(); }};
}

}  // namespace teeko
