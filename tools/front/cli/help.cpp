#include "tools/front/cli/help.hpp"

#include <fmt/format.h>

#include "tools/front/cli/arguments.hpp"

namespace teeko {
namespace {

std::string options_help(std::string_view heading, const Parameters& options) {
  constexpr std::size_t kWidth = 26;
  if (options.empty()) return "";
  std::string text = fmt::format("\n{}:\n", heading);
  for (const Parameter& option : options) {
    std::string usage = fmt::format("--{} {}", option.name, option.value);
    if (usage.size() > kWidth) usage += '\n' + std::string(kWidth + 2, ' ');
    text += fmt::format("  {:<{}} {}\n", usage, kWidth, option.meaning);
  }
  return text;
}

}  // namespace

std::string version_text() { return "teeko " TEEKO_VERSION; }

std::string program_help() {
  std::string text =
      "teeko solves the board game Teeko and answers from the solution.\n\n"
      "Usage: teeko COMMAND [OPTIONS]\n\nCommands:\n";
  std::string examples;
  for (const Command& command : commands()) {
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
    examples += fmt::format("  teeko {}\n", command.examples.front());
  }
  return text + "\nExamples:\n" + examples +
         "\nSee teeko COMMAND --help for the options of a command.\n";
}

std::string command_help(const Command& command) {
  std::string text =
      fmt::format("teeko {0}: {1}\n\nUsage: teeko {0} [OPTIONS]{2}{3}\n", command.name,
                  command.summary, command.operands.empty() ? "" : " ", command.operands);
  text += options_help("Options", command.options) + options_help("Rules", rule_parameters()) +
          options_help("Notation", notation_parameters()) +
          options_help("General", general_flags()) + "\nExamples:\n";
  for (const auto example : command.examples) text += fmt::format("  teeko {}\n", example);
  return text;
}

}  // namespace teeko
