#include "tools/front/cli/command.hpp"

namespace teeko {

// Each is defined in the file of its name.
Command solve_command();
Command query_command();
Command stats_command();
Command variants_command();
Command verify_command();
Command claims_command();
Command match_command();
Command atlas_command();
Command find_command();
Command diff_command();
Command odds_command();
Command ladder_command();
Command prove_command();
Command book_command();
Command review_command();
Command play_command();
Command grade_command();
Command bot_command();
Command puzzle_command();
Command export_command();
Command serve_command();

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      solve_command(),  query_command(),  stats_command(), variants_command(), verify_command(),
      claims_command(), match_command(),  atlas_command(), find_command(),     diff_command(),
      odds_command(),   ladder_command(), prove_command(), book_command(),     review_command(),
      play_command(),   grade_command(),  bot_command(),   puzzle_command(),   export_command(),
      serve_command()};
  return all;
}

}  // namespace teeko
