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

/// The flags of a command that asks what this route of the API does.
inline Parameters flags_of(std::string_view route) {
  Parameters parameters = route_named(route).parameters;
  std::erase_if(parameters, [](const Parameter& parameter) { return !parameter.is_flag; });
  return parameters;
}

/// `--format`, and a switch for each format that a command writes besides text and JSON.
Parameters format_flags(const std::vector<std::string>& more = {"csv"});

const std::vector<Command>& commands();

}  // namespace teeko
