#include "tools/cli/program.hpp"

#include <algorithm>
#include <csignal>
#include <new>

#include "core/support/error.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"
#include "tools/cli/call.hpp"
#include "tools/cli/help.hpp"

namespace teeko {
namespace {

constexpr int kMostThreads = 1024;

const Command* command_named(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found == commands().end() ? nullptr : &*found;
}

ExitStatus run_without_command(const std::vector<std::string>& words) {
  if (words.empty()) refuse("a command is needed\n\n{}", trim(program_help()));
  if (words[0] == "--version") {
    print_line(version_text());
  } else if (words[0] == "--help" || words[0] == "-h") {
    print(program_help());
  } else {
    refuse("{} is not a command; see teeko --help", excerpt(words[0]));
  }
  return ExitStatus::success;
}

ExitStatus dispatch(std::vector<std::string> words) {
  if (!words.empty() && words[0] == "help") words[0] = "--help";
  // Options may come before the command too.
  const auto name = std::ranges::find_if(words, command_named);
  if (name == words.end() || (name != words.begin() && !words[0].starts_with('-'))) {
    return run_without_command(words);
  }
  const Command& command = *command_named(*name);
  words.erase(name);

  const Call call(command, words);
  if (call.has("help") || call.has("version")) {
    print(call.has("help") ? command_help(command) : version_text() + '\n');
    return ExitStatus::success;
  }
  if (const auto threads = call.integer("threads", 1, kMostThreads))
    set_thread_count(static_cast<int>(*threads));
  return command.run(call);
}

}  // namespace

// The one place that turns errors into statuses.
int run_program(std::vector<std::string> words) {
  // A closed pipe and a file past its size limit then show up as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  ExitStatus status = ExitStatus::success;
  try {
    status = dispatch(std::move(words));
    flush_output();
  } catch (const OutputClosed&) {
    return static_cast<int>(status);
  } catch (const InputError& error) {
    print_error(error.what());
    status = ExitStatus::bad_input;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
    status = ExitStatus::fault;
  } catch (const std::exception& error) {
    print_error(error.what());
    status = ExitStatus::fault;
  }
  return static_cast<int>(status);
}

}  // namespace teeko
