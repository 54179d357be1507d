#include "tools/cli/arguments.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "core/game/rule_options.hpp"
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
      word.substr(0, word.find_first_of(" /\n")).find_first_not_of("-_.bwxor123456789") ==
          std::string::npos;
  if (!position) return {};
  po::option operand;
  operand.value = operand.original_tokens = {words.front()};
  words.erase(words.begin());
  return {operand};
}

std::vector<po::option> parse_words(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  for (const Option& option : all_options(command)) {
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

std::vector<Option> rule_flags() {
  std::vector<Option> flags{{"variant", "NAME", "a preset of the options below (default base)"}};
  for (const RuleOption& option : rule_options()) {
    flags.push_back(
        {std::string(option.name), std::string(option.values), std::string(option.meaning)});
  }
  return flags;
}

std::vector<Option> general_flags() {
  return {{"tables", "DIR", "the table folder (default $TEEKO_TABLES, or ~/.cache/teeko)"},
          {"threads", "N", "threads to use (default all)"},
          {"json", "", "write JSON"},
          {"quiet", "", "write no progress or notes"},
          {"help", "", "show this help"},
          {"version", "", "show the version"}};
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> all = command.options;
  for (const auto& group : {rule_flags(), general_flags()})
    all.insert(all.end(), group.begin(), group.end());
  return all;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  for (const po::option& option : parse_words(command, words)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.string_key.empty()) {
      operands_.push_back(value);
    } else if (!values_.emplace(option.string_key, value).second) {
      if (!command.takes_lists) refuse("--{} is given more than once", option.string_key);
      values_[option.string_key] += ';' + value;
    }
  }
  if (command.operands.empty() && !operands_.empty()) {
    refuse("{0} takes only options, not {1}; see teeko {0} --help", command.name,
           excerpt(operands_.front()));
  }
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  return has(option) ? std::optional(values_.at(option)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& option, std::int64_t least,
                                               std::int64_t most) const {
  if (!has(option)) return std::nullopt;
  return parse_integer(values_.at(option), least, most, "--" + option);
}

std::optional<std::set<int>> Arguments::integers(const std::string& option, int least,
                                                 int most) const {
  if (!has(option)) return std::nullopt;
  std::set<int> numbers;
  for (const auto range : split(values_.at(option), ",")) {
    const auto [first, last] = parse_range(range, least, most, "--" + option);
    for (int number = first; number <= last; ++number) numbers.insert(number);
  }
  if (numbers.empty()) refuse("--{} needs a value", option);
  return numbers;
}

std::string Arguments::choice(const std::string& option,
                              const std::vector<std::string>& choices) const {
  std::string value = lower(text(option).value_or(choices.front()));
  if (std::ranges::count(choices, value) == 0) {
    refuse("--{}: {} is not one of {}", option, excerpt(value), join(choices, "|"));
  }
  return value;
}

void Arguments::exclude(const std::string& option, const std::vector<std::string>& others) const {
  for (const std::string& other : others) {
    if (has(option) && has(other)) refuse("--{} does not go with --{}", option, other);
  }
}

}  // namespace teeko
