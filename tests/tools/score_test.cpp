#include "solver/play/answer.hpp"
#include "solver/play/match_score.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

/// The points that best play gives the side to move, if a side counts no more than it needs.
int points_by_search(const Game& game, const Position& position, int own_need, int other_need) {
  if (const Outcome outcome = game.outcome(position); outcome.over())
    return -std::min(number(outcome.points), other_need);
  int best = -kMostPoints;
  for (const Move move : game.moves(position))
    best = std::max(best, -points_by_search(game, position.after(move), other_need, own_need));
  return best;
}

}  // namespace

TEST_CASE("the points at a score are those of a forward search") {
  const Solution torneo = solved("torneo --board 4 --limit-plies 3");
  std::mt19937_64 random(14);
  int changed = 0;
  for (int i = 0; i < 400; ++i) {
    const Position position = random_position(torneo.game(), kAllPieces, random);
    const MatchScore score{
        {static_cast<int>(random() % 5), static_cast<int>(random() % 5)}, random() % 2, 5};
    const int points = score.applied_to(torneo).value(position).points;
    CHECK(points == points_by_search(torneo.game(), position, 5 - score.points_of(position.to_move),
                                     5 - score.points_of(opponent(position.to_move))));
    changed += points != torneo.value(position).points;
  }
  CHECK(changed > 20);
}

TEST_CASE("when any figure ends the match, the values are those of the game with no points") {
  const Solution last_game = MatchScore{{19, 19}}.applied_to(solved("torneo --board 4"));
  const Solution plain = solved("senza-rombi --board 4");
  std::mt19937_64 random(19);
  for (int i = 0; i < 2000; ++i) {
    const Position position = random_position(plain.game(), 4 + i % 5, random);
    CHECK(last_game.value(position) == plain.value(position));
  }
}

TEST_CASE("a drawn line leaves the most ways to go wrong, and stops at a repetition") {
  const Solution solution = solved("scarne-standard --board 4 --limit none");
  std::set<Position> seen;
  Position position;
  const auto losing_replies = [&](const Position& child) {
    return std::ranges::count_if(solution.game().moves(child), [&](Move reply) {
      return solution.value(child.after(reply)).result == Result::win;
    });
  };
  for (const Move played : best_line(solution, position)) {
    CHECK(seen.insert({position.mover, position.waiting, position.to_move}).second);
    CHECK(!solution.value(position.after(played)).decided());
    for (const Move other : solution.game().moves(position)) {
      if (!solution.value(position.after(other)).decided())
        CHECK(losing_replies(position.after(other)) <= losing_replies(position.after(played)));
    }
    position = position.after(played);
  }
  CHECK(seen.contains({position.mover, position.waiting, position.to_move}));
}

}  // namespace teeko::test
