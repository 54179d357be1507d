#pragma once

#include <string>
#include <vector>

#include "tools/front/cli/command.hpp"

namespace teeko {

/// Whether `word` has the form of a flag, known or not.
bool is_flag(std::string_view word);

/// The options that every command takes besides those for the rules and the notation.
Parameters general_flags();
Parameters all_options(const Command& command);

/// The words after a command's name.
struct Arguments {
  Request::Values options;
  std::vector<std::string> operands;
  std::vector<std::string> repeated;  ///< the values of the command's `repeated_option`
};

/// Anything that the command does not take is an InputError.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace teeko
