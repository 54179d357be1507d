#include "solver/play/answer.hpp"

#include "tests/tampering.hpp"

namespace teeko::test {

TEST_CASE("a win that never ends is a damaged table, not an endless line") {
  const Rules rules = parse_rules("junior --board 4 --limit none");
  SolvedTable forged = solve_table(rules);
  const LayerIndex& index = LayerIndex::of_movement(rules.board);
  const BlockLayout layout(index);
  std::vector<std::string> all_lost;
  for (std::size_t block = 0; block < forged.goals[0].movement->size(); ++block) {
    const std::size_t entries = layout.rows_of(block).count * index.row_length();
    all_lost.push_back(pack_block(std::vector(entries, Distance::of(20)), 1));
  }
  forged.goals[0].movement = std::make_shared<std::vector<std::string>>(all_lost);

  const Solution solution(share_game(rules), forged.in_memory());
  std::mt19937_64 random(3);
  const auto follow_many_lines = [&] {
    for (int i = 0; i < 100; ++i)
      best_line(solution, random_position(solution.game(), kAllPieces, random));
  };
  CHECK_THROWS_AS(follow_many_lines(), TableError);
}

}  // namespace teeko::test
