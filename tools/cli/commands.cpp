#include "tools/cli/command.hpp"

namespace teeko {

// Each is defined in the file of its name.
Command solve_command();
Command query_command();
Command stats_command();
Command variants_command();

const std::vector<Command>& commands() {
  static const std::vector<Command> all{solve_command(), query_command(), stats_command(),
                                        variants_command()};
  return all;
}

}  // namespace teeko
