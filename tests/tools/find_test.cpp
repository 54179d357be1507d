#include "tools/features/find/find.hpp"

#include <atomic>
#include <set>

#include "tests/oracle/plain_solver.hpp"
#include "tests/support.hpp"
#include "tools/api/selections.hpp"

namespace teeko::test {
namespace {

using oracle::Mask;

/// The conditions from their definitions, on the oracle's values.
class PlainConditions {
 public:
  explicit PlainConditions(const std::string& rules) : game(rules), solver_(game, 1) {}

  /// 1, 0 or -1, after `clock` plies of movement.
  int result(Mask mover, Mask other, int clock = 0) const {
    const int plies = solver_.plies(mover, other);
    const int left = game.all - game.count(mover) - game.count(other) + game.limit_plies - clock;
    return plies < 0 || plies > left ? 0 : plies % 2 == 1 ? 1 : -1;
  }

  int right_moves(Mask mover, Mask other, int clock = 0) const {
    if (game.points(other, mover) > 0) return 0;
    const int own = result(mover, other, clock);
    int moves = 0;
    int right = 0;
    const auto count = [&](Mask after) {
      ++moves;
      right += -result(other, after, clock + game.count(mover) / game.each) == own;
    };
    game.for_each_successor(mover, other, count);
    if (moves == 0 && game.blocked == "pass") count(mover);
    return right;
  }

  bool is_zugzwang(Mask mover, Mask other, int others_result, int clock = 0) const {
    return game.count(mover) == game.each && game.points(other, mover) == 0 &&
           result(mover, other, clock) == -1 && result(other, mover, clock) == others_result;
  }

  template <class Holds>
  std::set<std::pair<Mask, Mask>> pairs_where(Holds holds) const {
    std::set<std::pair<Mask, Mask>> pairs;
    for (int pieces = 0; pieces <= game.all; ++pieces) {
      game.for_each_legal(pieces, [&](Mask mover, Mask other) {
        if (holds(mover, other)) pairs.emplace(mover, other);
      });
    }
    return pairs;
  }

  const oracle::PlainGame game;

 private:
  oracle::PlainSolver solver_;
};

std::pair<Mask, Mask> masks_of(const Position& position) {
  return {position.mover.bits(), position.waiting.bits()};
}

/// `find` must count just these, and `export` must give them, with and without `--unique`.
void check_conditions(const Solution& solution, const Request& request,
                      const std::set<std::pair<Mask, Mask>>& wanted) {
  INFO(request.values().begin()->first << ' ' << request.values().begin()->second);
  const Twins twins(solution.board());
  std::set<Position> classes;
  for (const auto& [mover, other] : wanted)
    classes.insert(twins.least({CellSet(mover), CellSet(other)}).position);

  for (const bool unique : {false, true}) {
    const Request asked = unique ? request.with("unique", "") : request;
    const Finding finding = find_positions(solution, search_of(asked, solution.rules(), {}));
    CHECK(finding.count == (unique ? classes.size() : wanted.size()));

    const auto exported = SelectionStream(solution, selection_of(asked, solution.rules(), {}))
                              .take(finding.count + 1);
    CHECK(std::set(exported.begin(), exported.end()).size() == finding.count);
    CHECK(std::ranges::all_of(exported,
                              [&](const Position& one) { return wanted.contains(masks_of(one)); }));
    REQUIRE(finding.shown.size() == std::min<std::size_t>(10, exported.size()));
    for (std::size_t i = 0; i < finding.shown.size(); ++i)
      CHECK(finding.shown[i].position == exported[i]);
  }
}

}  // namespace

TEST_CASE("find and export give what a plain search of the oracle gives", "[slow]") {
  const std::string rules = GENERATE(from_range(awkward_games())) + " --limit-plies 7";
  INFO(rules);
  const Solution solution = solved(rules);
  const PlainConditions plain(rules);
  const auto check = [&](Request::Values conditions, auto holds) {
    check_conditions(solution, Request(std::move(conditions)), plain.pairs_where(holds));
  };
  check({{"zugzwang", "mutual"}},
        [&](Mask mover, Mask other) { return plain.is_zugzwang(mover, other, -1); });
  check({{"zugzwang", "half"}},
        [&](Mask mover, Mask other) { return plain.is_zugzwang(mover, other, 0); });
  check({{"right-moves", "1"}, {"result", "draw,loss"}}, [&](Mask mover, Mask other) {
    return plain.result(mover, other) != 1 && plain.right_moves(mover, other) == 1;
  });
  // Black is on the first cell in reading order, White on the second, and the last is empty.
  const int top = plain.game.cells - plain.game.files;
  check({{"pattern", "bw" + std::string(plain.game.cells - 3, '*') + '.'}, {"right-moves", "0-2"}},
        [&](Mask mover, Mask other) {
          const auto [black, white] = plain.game.count(mover) == plain.game.count(other)
                                          ? std::pair(mover, other)
                                          : std::pair(other, mover);
          return (black >> top & white >> (top + 1) & ~(black | white) >> (plain.game.files - 1) &
                  1) != 0 &&
                 plain.right_moves(mover, other) <= 2;
        });
}

TEST_CASE("find counts each movement position at each clock as the oracle does", "[slow]") {
  const std::string rules =
      GENERATE(from_range(kAwkwardRules)) + std::string(" --board 4 --limit-plies 9");
  INFO(rules);
  const Solution solution = solved(rules);
  const PlainConditions plain(rules);
  const auto check = [&](Request::Values conditions, auto holds) {
    INFO(conditions.rbegin()->first);
    // Black is on a4, White on b3, and d1 is empty.
    conditions.insert(
        {{"pieces", "8"}, {"clock", "3-8"}, {"pattern", "b***/*w**/****/***."}, {"show", "300"}});
    std::set<Position> wanted;
    plain.game.for_each_legal(kAllPieces, [&](Mask mover, Mask other) {
      for (int clock = 3; clock <= 8; ++clock) {
        const auto [black, white] =
            clock % 2 == 0 ? std::pair(mover, other) : std::pair(other, mover);
        if ((black >> 12 & white >> 9 & ~(black | white) >> 3 & 1) != 0 &&
            holds(mover, other, clock))
          wanted.insert(
              {CellSet(mover), CellSet(other), clock % 2 == 0 ? Side::black : Side::white, clock});
      }
    });
    const Twins twins(solution.board());
    std::set<std::pair<Position, int>> classes;
    for (const Position& one : wanted) classes.emplace(twins.least(one).position, one.clock);
    for (const bool unique : {false, true}) {
      if (unique) conditions["unique"] = "";
      const Finding finding =
          find_positions(solution, search_of(Request(conditions), solution.rules(), {}));
      CHECK(finding.count == (unique ? classes.size() : wanted.size()));
      std::set<Position> shown;
      for (const Example& one : finding.shown) shown.insert(one.position);
      CHECK(shown.size() == std::min<std::uint64_t>(finding.count, 300));
      CHECK(std::ranges::includes(wanted, shown));
    }
  };
  check({{"result", "draw,loss"}},
        [&](Mask mover, Mask other, int clock) { return plain.result(mover, other, clock) != 1; });
  check({{"right-moves", "1-2"}}, [&](Mask mover, Mask other, int clock) {
    const int count = plain.right_moves(mover, other, clock);
    return count == 1 || count == 2;
  });
  check({{"zugzwang", "half"}}, [&](Mask mover, Mask other, int clock) {
    return plain.is_zugzwang(mover, other, 0, clock);
  });
}

TEST_CASE("diff counts each pair at each clock as the oracle does") {
  const std::string first = "avanzata --board 4 --limit 4";
  const std::string second =
      GENERATE("--board 4 --figures line,xox/x.x --steps orthogonal", "torneo --board 4 --limit 3");
  const PlainConditions one(first);
  const PlainConditions other(second);
  for (const Range& clocks : {Range{0, 0}, Range{1, 7}, Range{7, 7}}) {
    Search search;
    search.filter.clocks = clocks;
    const Difference difference = compare_games(solved(first), solved(second), search);
    for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
      const Range own = pieces == kAllPieces ? clocks : Range{};
      Difference::Counts counts{};
      for (const Mask mover : one.game.sets[pieces / 2]) {
        for (const Mask waiting : one.game.sets[pieces - pieces / 2]) {
          for (int clock = own.first; (mover & waiting) == 0 && clock <= own.second; ++clock) {
            const auto standing = [&](const PlainConditions& of) {
              return of.game.legal(mover, waiting) ? 1 - of.result(mover, waiting, clock) : 3;
            };
            ++counts[standing(one)][standing(other)];
          }
        }
      }
      CHECK(difference.layers[pieces] == counts);
    }
  }
}

// A slot has the same clock and place under any conditions, and only rare ones go to the rows.
TEST_CASE("a search of the rows gives the sample that trying places gives", "[slow]") {
  const Solution solution = solved("base --board 4 --steps orthogonal --limit 10");
  const Solution streamed(solution.shared_game(),
                          std::make_shared<Table>(solution.table().file(), 0));
  Request::Values conditions{{"pieces", "6-8"}, {"clock", GENERATE("3", "0-19")}, {"seed", "5"}};
  std::atomic<bool> searched{false};
  const auto sample_of = [&](const Solution& of) {
    Selection selection = selection_of(Request(conditions), of.rules(), {});
    selection.progress.status = [&](std::string_view status) {
      if (status.starts_with("searching")) searched = true;
    };
    return SelectionStream(of, selection).take(10'000'000);
  };
  auto expected = sample_of(solution);
  const Twins twins(solution.board());
  std::erase_if(expected, [&](const Position& position) {
    return solution.value(position).plies != 9 || !Split{true, 1}.contains(twins, position);
  });
  CHECK(expected.size() > 20);
  conditions.insert({{"plies", "9"}, {"split", "test"}, {"test-percent", "1"}});
  CHECK(sample_of(streamed) == expected);
  CHECK(searched.load());
}

TEST_CASE("in a line of only moves no other move of the winner's wins") {
  const Solution solution = solved("base --board 4 --steps orthogonal");
  const Finding finding = find_positions(
      solution,
      search_of(Request(Request::Values{{"only-moves", ""}, {"longest", ""}, {"show", "50"}}),
                solution.rules(), {}));
  REQUIRE(finding.shown.size() == 50);
  CHECK(finding.shown.front().value.plies > 3);
  for (auto [position, value, line] : finding.shown) {
    REQUIRE(std::ssize(line) == value.plies);
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
      const auto moves = ranked_moves(solution, position);
      CHECK(std::ranges::find(moves, line[ply], &RankedMove::move)->best);
      if (ply % 2 == 0 && moves.size() > 1) CHECK(moves[1].verdict.value.result != Result::win);
      position = position.after(line[ply]);
    }
  }
}

}  // namespace teeko::test
