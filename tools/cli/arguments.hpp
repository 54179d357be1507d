#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace teeko {

/// The options that every command takes: those for the rules, and the general ones.
std::vector<Option> rule_flags();
std::vector<Option> general_flags();
std::vector<Option> all_options(const Command& command);

/// The words after a command's name. Anything that the command does not take is an InputError.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  bool has(const std::string& option) const { return values_.contains(option); }
  std::optional<std::string> text(const std::string& option) const;
  std::optional<std::int64_t> integer(const std::string& option, std::int64_t least,
                                      std::int64_t most) const;

  /// Numbers and ranges with commas between them, such as "0-3,8".
  std::optional<std::set<int>> integers(const std::string& option, int least, int most) const;

  /// The value, which must be one of `choices`; the first of them if the option is not given.
  std::string choice(const std::string& option, const std::vector<std::string>& choices) const;

  const std::vector<std::string>& operands() const { return operands_; }

  /// Refuses `option` if any of `others` is given too.
  void exclude(const std::string& option, const std::vector<std::string>& others) const;

 private:
  std::map<std::string, std::string> values_;
  std::vector<std::string> operands_;
};

}  // namespace teeko
