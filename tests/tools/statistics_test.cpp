#include "tools/features/stats/statistics.hpp"

#include <set>
#include <unordered_set>

#include "solver/survey/reachability.hpp"
#include "tests/oracle/plain_solver.hpp"
#include "tests/support.hpp"
#include "tools/features/match/match.hpp"

namespace teeko::test {

TEST_CASE("reachable positions are those that a forward search finds", "[slow]") {
  const Solution solution = solved(
      GENERATE("avanzata --board 4 --steps diagonal", "avanzata --board 4 --limit-plies 1",
               "base --board 4 --steps orthogonal --blocked loss",
               "--board 4 --figures xox/xox,xx/xo/x. --steps 0:3+diagonal --drop-wins forbid"));
  std::unordered_set<std::uint64_t> seen{0};
  std::array<std::unordered_set<std::uint64_t>, kAllPieces + 1> pairs;
  const auto key = [](const Position& of) { return of.mover.bits() << 16 | of.waiting.bits(); };
  std::vector<Position> queue{Position{}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Position position = queue[next];
    pairs[position.pieces()].insert(key(position));
    for (const Move move : solution.game().moves(position)) {
      const Position child = position.after(move);
      if (seen.insert(2 * key(child) + static_cast<int>(child.to_move)).second)
        queue.push_back(child);
    }
  }
  const Statistics statistics = gather_statistics(solution);
  for (int pieces = 0; pieces <= kAllPieces; ++pieces)
    CHECK(statistics.reachable[pieces] == pairs[pieces].size());

  const Reachability reachability(solution);
  std::mt19937_64 random(14);
  for (int i = 0; i < 50'000; ++i) {
    const Position position =
        random_position(solution.game(), std::min(i % 16, kAllPieces), random);
    REQUIRE(reachability.contains(position) ==
            seen.contains(2 * key(position) + static_cast<int>(position.to_move)));
  }
}

TEST_CASE("zugzwangs, blocked positions and classes match plain counts") {
  const std::string rules =
      GENERATE("base --board 4 --steps orthogonal --limit none",
               "--board 4 --figures line,xox/x.x --steps orthogonal --limit none");
  const Solution solution = solved(rules);
  const oracle::PlainGame plain(rules);
  const oracle::PlainSolver values(plain, 1);
  std::uint64_t mutual = 0;
  std::uint64_t half = 0;
  std::uint64_t blocked = 0;
  plain.for_each_legal(kAllPieces, [&](oracle::Mask mover, oracle::Mask other) {
    if (plain.points(other, mover) > 0) return;
    int steps = 0;
    plain.for_each_successor(mover, other, [&](oracle::Mask) { ++steps; });
    blocked += steps == 0;
    mutual += values.plies(mover, other) % 2 == 0 && values.plies(other, mover) % 2 == 0;
    half += values.plies(mover, other) % 2 == 0 &&
            values.plies(other, mover) == oracle::PlainSolver::kDraw;
  });
  const Statistics statistics = gather_statistics(solution);
  CHECK(mutual * half * blocked > 0);
  CHECK(statistics.oddities.mutual_zugzwangs.count == mutual);
  CHECK(statistics.oddities.half_zugzwangs.count == half);
  CHECK(statistics.oddities.blocked.count == blocked);

  // Burnside: the classes are the mean number of pairs that a symmetry leaves alone.
  const Symmetries symmetries(solution.board());
  std::uint64_t fixed = 0;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    std::vector<CellSet> kept;
    for (const oracle::Mask set : plain.sets[4]) {
      if (symmetries.apply(symmetry, CellSet(set)) == CellSet(set)) kept.emplace_back(set);
    }
    for (const CellSet set : kept)
      fixed += std::ranges::count_if(kept, [&](CellSet other) { return !other.overlaps(set); });
  }
  CHECK(statistics.symmetry_classes[kAllPieces] * kSymmetries == fixed);
  for (const Example& win : statistics.longest_wins) CHECK(std::ssize(win.line) == win.value.plies);
}

TEST_CASE("best play keeps Torneo's points to the end") {
  const Solution solution = solved("torneo --board 4 --limit 4");
  std::mt19937_64 random(6);
  for (int i = 0; i < 2000; ++i) {
    Position position = random_position(solution.game(), 4 + i % 5, random);
    const Value value = solution.value(position);
    const auto line = best_line(solution, position);
    for (const Move move : line) position = position.after(move);
    const Figure* const figure = solution.game().outcome(position).figure;
    REQUIRE((figure == nullptr ? Points::none : figure->points) == value.stake());
    if (value.decided()) REQUIRE(std::ssize(line) <= value.plies);
  }
}

}  // namespace teeko::test
