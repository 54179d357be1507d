// A subcommand is one file that returns a Command, and one line in commands.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/platform/process.hpp"
#include "tools/api/routes.hpp"

namespace teeko {

class Call;

struct Command {
  std::string_view name;
  std::string_view operands;  ///< for the help; empty if the command takes none
  std::string_view summary;
  Parameters options;
  std::vector<std::string_view> examples;  ///< each follows "teeko "
  ExitStatus (*run)(const Call&);
  bool takes_lists = false;       ///< an option may come again, which adds to its value after a ';'
  std::string usual_variant{};    ///< if it is not the default
  std::string repeated_option{};  ///< one that may come again, with its values kept apart
  bool names_cells = true;
};

/// Those of `parameters` that the command line has as flags.
inline Parameters flags_among(Parameters parameters) {
  std::erase_if(parameters, [](const Parameter& parameter) { return !parameter.is_flag; });
  return parameters;
}

/// The flags of a command that asks what this route of the API does.
inline Parameters flags_of(std::string_view route) {
  return flags_among(route_named(route).parameters);
}

/// `--format` and `--csv`, for a command that writes text, CSV or JSON.
inline Parameters csv_flags() {
  return {{"format", "text|csv|json", "how to write it"}, {"csv", "", "the same as --format csv"}};
}

const std::vector<Command>& commands();

}  // namespace teeko
