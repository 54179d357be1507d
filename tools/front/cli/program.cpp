#include "tools/front/cli/program.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/front/cli/help.hpp"

namespace teeko {
namespace {

const Command* command_named(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found == commands().end() ? nullptr : &*found;
}

/// Whether `word` is a flag of any command that takes the next word as its value.
bool needs_value(const std::string& word) {
  for (const Command& command : commands()) {
    for (const Parameter& option : all_options(command)) {
      if (word == "--" + option.name) return !option.value.empty() && option.value[0] != '[';
    }
  }
  return false;
}

/// Options may come before the command too, and their values are not commands.
std::size_t place_of_command(const std::vector<std::string>& words) {
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (command_named(words[place]) != nullptr) return place;
    if (!words[0].starts_with('-')) break;
    if (needs_value(words[place]) && place + 1 < words.size() && !is_flag(words[place + 1]))
      ++place;
  }
  return words.size();
}

ExitStatus run_without_command(const std::vector<std::string>& words) {
  if (words.empty()) refuse("a command is needed\n\n{}", trim(program_help()));
  if (words[0] == "--version") {
    print_line(version_text());
  } else if (words[0] == "--help" || words[0] == "-h") {
    print(program_help());
  } else if (needs_value(words[0]) && words.size() > 1) {
    refuse("a command is needed ({} is the value of {}); see teeko --help", excerpt(words[1]),
           words[0]);
  } else {
    refuse("{} is not a command; see teeko --help", excerpt(words[0]));
  }
  return ExitStatus::success;
}

ExitStatus dispatch(std::vector<std::string> words, const std::shared_ptr<Exchange>& exchange) {
  if (!words.empty() && words[0] == "help") words[0] = "--help";
  const auto name = words.begin() + static_cast<std::ptrdiff_t>(place_of_command(words));
  if (name == words.end()) return run_without_command(words);
  const Command& command = *command_named(*name);
  words.erase(name);

  const Call call(command, words, exchange);
  if (call.has("help") || call.has("version")) {
    print(call.has("help") ? command_help(command) : version_text() + '\n');
    return ExitStatus::success;
  }
  return call.run(command);
}

}  // namespace

int run_program(std::vector<std::string> words, const std::shared_ptr<Exchange>& exchange) {
  return exit_status_of([&] { return dispatch(std::move(words), exchange); });
}

}  // namespace teeko
