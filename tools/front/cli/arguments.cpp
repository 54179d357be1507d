#include "tools/front/cli/arguments.hpp"

#include <getopt.h>

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

/// Whether the word starts as a board does, with at least `least` of its symbols.
bool starts_a_position(std::string_view typed, std::size_t least) {
  const std::string word = lower(typed);
  return word.size() >= least &&
         word.substr(0, word.find_first_of(" \n")).find_first_not_of("-_.,/bwxor0123456789") ==
             std::string::npos;
}

/// A position may start with '-' for an empty cell, and must not be taken for an option.
bool is_dashed_position(std::string_view word) {
  return word == "-1" || (word.starts_with('-') && starts_a_position(word, 3));
}

[[noreturn]] void refuse_option(const Command& command, std::string_view typed) {
  constexpr std::size_t kLongestCompared = 40;
  const auto distance = [&](const Parameter& option) {
    return edit_distance("--" + option.name, typed.substr(0, kLongestCompared));
  };
  const Parameter nearest = std::ranges::min(all_options(command), {}, distance);
  if (distance(nearest) == 0) refuse("{} takes no value", typed);
  refuse("{} has no option {}; {}", command.name, excerpt(typed),
         distance(nearest) <= 1 + nearest.name.size() / 6
             ? fmt::format("did you mean --{}?", nearest.name)
             : fmt::format("see teeko {} --help", command.name));
}

/// The options with their values, and the operands under the empty name, in their order.
Settings parse_words(const Command& command, std::vector<std::string> words) {
  const Parameters known = all_options(command);
  std::vector<option> table;
  for (const Parameter& one : known) {
    const int value = one.value.empty()     ? no_argument
                      : one.value[0] == '[' ? optional_argument
                                            : required_argument;
    table.push_back({one.name.c_str(), value, nullptr, 0});
  }
  table.emplace_back();
  words.insert(words.begin(), "teeko");
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

  constexpr std::size_t kShortestBoard = 5;  // as in 3/3/3
  Settings parsed;
  const int count = static_cast<int>(words.size());
  for (optind = 1; optind < count && words[optind] != "--";) {
    const std::string& word = words[optind];
    if (!word.starts_with('-') || word == "-" || is_dashed_position(word)) {
      parsed.emplace_back("", words[optind++]);
      continue;
    }
    int place = 0;
    const int found = getopt_long(count, pointers.data(), "+:h", table.data(), &place);
    const std::string name = word == "-h" ? "help" : known[place].name;
    if (found == ':') refuse("{} needs a value; see teeko {} --help", word, command.name);
    // An abbreviation would stop working as soon as a new option shared it.
    if (word != "-h" && (found != 0 || word.substr(0, word.find('=')) != "--" + name))
      refuse_option(command, word.substr(0, word.find('=')));
    std::string value = optarg == nullptr ? "" : optarg;
    const bool joined = word.find('=') != std::string::npos;
    if (table[place].has_arg == optional_argument && !joined && optind < count &&
        words[optind] != "--" && !is_flag(words[optind]) && !is_dashed_position(words[optind]) &&
        !starts_a_position(words[optind], kShortestBoard))
      value = words[optind++];
    if (!joined && is_flag(value)) {
      refuse("--{0} needs a value, and {1} is a flag; write --{0}={1} if it is the value", name,
             printable(value.substr(0, 60)));
    }
    parsed.emplace_back(name, value);
  }
  for (int place = optind + 1; place < count; ++place) parsed.emplace_back("", words[place]);
  return parsed;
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

Parameters format_flags(const std::vector<std::string>& more) {
  Parameters flags{{"format", "text|json|" + join(more, "|"), "how to write it"}};
  for (const std::string& name : more) flags.push_back({name, "", "the same as --format " + name});
  return flags;
}

Parameters all_options(const Command& command) {
  return command.options + rule_parameters() + notation_parameters() + general_flags();
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (const auto& [name, value] : parse_words(command, words)) {
    if (name.empty()) {
      arguments.operands.push_back(value);
    } else if (name == command.repeated_option) {
      arguments.repeated.push_back(value);
    } else if (!arguments.options.emplace(name, value).second) {
      if (!command.takes_lists) refuse("--{} is given more than once", name);
      arguments.options[name] += ';' + value;
    }
  }
  if (command.operands.empty() && !arguments.operands.empty()) {
    refuse("{0} takes only options, not {1}; see teeko {0} --help", command.name,
           excerpt(arguments.operands.front()));
  }
  return arguments;
}

}  // namespace teeko
