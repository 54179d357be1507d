#include "solver/textbook/bit_matrix.hpp"
#include "solver/textbook/perfect_hash.hpp"
#include "solver/textbook/queue.hpp"
#include "tests/support.hpp"

namespace teeko::test {

TEST_CASE("the textbook's three solvers match the kernel on every position of small games") {
  const std::string rules = GENERATE(from_range(awkward_games()));
  INFO(rules);
  const Solution solution = solved(rules + " --limit none");
  const Game& game = solution.game();
  solution.table().unpack();

  for (const GoalPlace goal : game.goal_places()) {
    const Points points = game.points_of(goal);
    auto queue = textbook::solve_by_queue<textbook::PairNumbering>(game, points);
    auto hashed = textbook::solve_by_queue<textbook::PerfectHash>(game, points);
    auto matrix = textbook::solve_by_bit_matrix(game, points);
    std::uint64_t compared = 0;
    std::array<std::uint64_t, 3> wrong{};
    for (int pieces = 0; pieces <= game.board().all_pieces(); ++pieces) {
      textbook::PairNumbering(game.board())
          .for_each_position(pieces, [&](const Position& position) {
            if (!game.legal(position)) return;
            const Distance expected = solution.table().probe(position, goal);
            ++compared;
            wrong[0] += queue[position] != expected;
            wrong[1] += hashed[position] != expected;
            wrong[2] += matrix[position] != expected;
          });
    }
    CHECK(compared > 10'000);
    CHECK(wrong == std::array<std::uint64_t, 3>{});
  }
}

TEST_CASE("the position in docs/method.md has the number that is worked out there") {
  const Game game(parse_rules("base"));
  const Position position = parse_position(game, "w.w.w/.w.../....b/...../bbb.. b");
  const LayerIndex& layer = LayerIndex::of_movement(game.board());
  const auto [row, column] = layer.row_and_column(position);
  CHECK(subset_rank(position.mover) == 1001);
  CHECK(subset_rank(layer.rows().representative(row)) == 219);
  CHECK(column == 5795);
}

}  // namespace teeko::test
