// A subcommand is one file that returns a Command, and one line in commands.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teeko {

class Call;

enum class ExitStatus { success = 0, fault = 1, bad_input = 2 };

struct Option {
  std::string name;
  std::string value;  ///< for the help; in [ ] if it may be left out; empty for a switch
  std::string meaning;
};

struct Command {
  std::string_view name;
  std::string_view operands;  ///< for the help; empty if the command takes none
  std::string_view summary;
  std::vector<Option> options;
  std::vector<std::string_view> examples;  ///< each follows "teeko "
  ExitStatus (*run)(const Call&);
  bool takes_lists = false;  ///< an option may come again, which adds to its value after a ';'
};

const std::vector<Command>& commands();

}  // namespace teeko
