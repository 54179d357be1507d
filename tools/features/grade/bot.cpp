#include "tools/features/grade/bot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "core/platform/child_process.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/input/line_reader.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLongestAnswer = 4096;
constexpr double kLongestWait = 0.1;

struct CommandBot {
  std::string command;
  double timeout_seconds = 0;
  std::function<void()> while_waiting;
  std::optional<ChildProcess> process;

  Utterance ask(const std::string& position) {
    const bool has_answered = process.has_value();
    if (!has_answered) process.emplace(command);
    const Stopwatch stopwatch;
    std::string output;
    if (has_answered) process->receive(output, 0);
    if (!trim(output).empty()) return flood(output);  // it would pass for the next answer
    process->send(position + '\n');
    for (bool open = true; open && !holds_line(output);) {
      if (output.size() > kLongestAnswer) return flood(output);
      const double left = timeout_seconds - stopwatch.seconds();
      if (left <= 0) {
        return fault(
            FaultKind::late,
            fmt::format("no whole line came in {} s; is its output flushed?", timeout_seconds));
      }
      open = process->receive(output, std::min(left, kLongestWait));
      if (!open && trim(output).empty()) return fault(FaultKind::crashed, "it " + process->stop());
      while_waiting();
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

Bot command_bot(const std::string& command, Notation notation, double timeout_seconds,
                std::function<void()> while_waiting) {
  const auto bot = std::make_shared<CommandBot>();
  bot->command = command;
  bot->timeout_seconds = timeout_seconds;
  bot->while_waiting = std::move(while_waiting);
  return {printable(command), notation,
          [bot](const std::string& position) { return bot->ask(position); },
          [bot] { bot->process.reset(); }};
}

}  // namespace teeko
