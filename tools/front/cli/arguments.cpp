#include "tools/front/cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

namespace po = boost::program_options;

/// A position may start with '-' for an empty cell, and must not be taken for an option.
std::vector<po::option> take_dashed_position(std::vector<std::string>& words) {
  const std::string word = lower(words.front());
  const bool position =
      word.size() > 2 && word[0] == '-' &&
      word.substr(0, word.find_first_of(" /\n")).find_first_not_of("-_.,bwxor0123456789") ==
          std::string::npos;
  if (!position) return {};
  po::option operand;
  operand.value = operand.original_tokens = {words.front()};
  words.erase(words.begin());
  return {operand};
}

std::vector<po::option> parse_words(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  for (const Parameter& option : all_options(command)) {
    const std::string name = option.name == "help" ? "help,h" : option.name;
    if (option.value.starts_with('[')) {
      known.add_options()(name.c_str(), po::value<std::string>()->implicit_value(""));
    } else {
      known.add_options()(name.c_str(), new po::untyped_value(option.value.empty()));
    }
  }
  try {
    // An abbreviation would stop working as soon as a new option shared it.
    return po::command_line_parser(words)
        .options(known)
        .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
        .extra_style_parser(take_dashed_position)
        .run()
        .options;
  } catch (const po::error& error) {
    refuse("{}; see teeko {} --help", printable(std::string_view(error.what()).substr(0, 200)),
           command.name);
  }
}

}  // namespace

bool is_flag(std::string_view word) {
  const auto name = word.substr(0, word.find('='));
  return word == "-h" ||
         (name.size() > 2 && name.starts_with("--") && name[2] != '-' && !name.ends_with('-') &&
          name.find_first_not_of("-abcdefghijklmnopqrstuvwxyz") == std::string_view::npos);
}

Parameters general_flags() {
  return {{"tables", "DIR", "the table folder (default $TEEKO_TABLES, or ~/.cache/teeko)"},
          {"threads", "N", "threads to use (default one for each core that it may use)"},
          {"cache", "MB", "memory for what is read of a table (default 64 for each goal)"},
          {"encoding", "NAME", "of input that has no byte-order mark (default UTF-8)"},
          {"json", "", "write JSON"},
          {"quiet", "", "write no progress or notes"},
          {"help", "", "show this help"},
          {"version", "", "show the version"}};
}

Parameters all_options(const Command& command) {
  return command.options + rule_parameters() + notation_parameters() + general_flags();
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (const po::option& option : parse_words(command, words)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    // Boost takes the next word as the value, whatever it is.
    if (option.original_tokens.size() > 1 && is_flag(value)) {
      refuse("--{0} needs a value, and {1} is a flag; write --{0}={1} if it is the value",
             option.string_key, printable(value.substr(0, 60)));
    }
    if (option.string_key.empty()) {
      arguments.operands.push_back(value);
    } else if (option.string_key == command.repeated_option) {
      arguments.repeated.push_back(value);
    } else if (!arguments.options.emplace(option.string_key, value).second) {
      if (!command.takes_lists) refuse("--{} is given more than once", option.string_key);
      arguments.options[option.string_key] += ';' + value;
    }
  }
  if (command.operands.empty() && !arguments.operands.empty()) {
    refuse("{0} takes only options, not {1}; see teeko {0} --help", command.name,
           excerpt(arguments.operands.front()));
  }
  return arguments;
}

}  // namespace teeko
