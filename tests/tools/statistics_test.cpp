#include "tools/features/stats/statistics.hpp"

#include <set>

#include "solver/survey/reachability.hpp"
#include "tests/oracle/plain_solver.hpp"
#include "tests/support.hpp"
#include "tools/features/match/match.hpp"

namespace teeko::test {

TEST_CASE("reachable positions are those that a forward search finds", "[slow]") {
  const std::string rules = GENERATE(
      "avanzata --board 4 --steps diagonal --limit 5", "avanzata --board 4 --limit-plies 1",
      "base --board 4 --steps orthogonal --blocked loss --limit 5",
      "--board 4 --figures xox/xox,xx/xo/x. --steps 0:3+diagonal --drop-wins forbid --limit 5",
      "--board 3x4 --figures line3,xox/x.x --limit 4",
      "--board 4x3 --pieces-each 5 --figures line,xox/x.x --limit 3");
  INFO(rules);
  const Solution solution = solved(rules);
  const Reachability reachability(solution);
  const oracle::PlainGame plain(rules);
  using oracle::Mask;

  // The pairs that games come to, by their slots: at one ply, and at any ply of the layer.
  std::vector<bool> now{true};
  std::vector<bool> ever;
  std::array<std::uint64_t, kMostPieces + 1> counts{};
  for (int ply = 0; ply <= plain.all + plain.limit_plies; ++ply) {
    const int pieces = std::min(ply, plain.all);
    const int next_pieces = std::min(ply + 1, plain.all);
    std::vector<bool> next(plain.slots(next_pieces));
    if (ply <= plain.all) ever.assign(now.size(), false);
    std::size_t wrong = 0;
    plain.for_each_legal(pieces, [&](Mask mover, Mask other) {
      const std::size_t slot = plain.slot(mover, other, pieces);
      const Position position{CellSet(mover), CellSet(other),
                              ply % 2 == 0 ? Side::black : Side::white, ply - pieces};
      if (reachability.has_position(position) != now[slot]) ++wrong;
      if (!now[slot]) return;
      if (!ever[slot]) ++counts[pieces];
      ever[slot] = true;
      if (plain.points(other, mover) > 0) return;
      bool blocked = true;
      plain.for_each_successor(mover, other, [&](Mask after) {
        next[plain.slot(other, after, next_pieces)] = true;
        blocked = false;
      });
      if (blocked && plain.blocked == "pass") next[plain.slot(other, mover, pieces)] = true;
    });
    CHECK(wrong == 0);
    now = std::move(next);
  }
  CHECK(gather_statistics(solution).reachable == counts);
  std::size_t wrong = 0;
  plain.for_each_legal(plain.all, [&](Mask mover, Mask other) {
    const bool reached = ever[plain.slot(mover, other, plain.all)];
    if (reachability.has_pair({CellSet(mover), CellSet(other)}) != reached) ++wrong;
  });
  CHECK(wrong == 0);
}

TEST_CASE("zugzwangs, blocked positions and classes match plain counts") {
  const std::string rules =
      GENERATE("base --board 4 --steps orthogonal --limit none",
               "--board 4 --figures line,xox/x.x --steps orthogonal --limit none",
               "--board 3x5 --pieces-each 5 --figures line3 --steps orthogonal --limit none");
  const Solution solution = solved(rules);
  const oracle::PlainGame plain(rules);
  const oracle::PlainSolver values(plain, 1);
  std::uint64_t mutual = 0;
  std::uint64_t half = 0;
  std::uint64_t blocked = 0;
  plain.for_each_legal(plain.all, [&](oracle::Mask mover, oracle::Mask other) {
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
  for (int symmetry = 0; symmetry < symmetries.count(); ++symmetry) {
    std::vector<CellSet> kept;
    for (const oracle::Mask set : plain.sets[plain.each]) {
      if (symmetries.apply(symmetry, CellSet(set)) == CellSet(set)) kept.emplace_back(set);
    }
    for (const CellSet set : kept)
      fixed += std::ranges::count_if(kept, [&](CellSet other) { return !other.overlaps(set); });
  }
  CHECK(statistics.symmetry_classes[plain.all] * symmetries.count() == fixed);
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
