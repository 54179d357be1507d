#include "core/game/arrangement.hpp"
#include "core/game/merit.hpp"
#include "tests/support.hpp"

namespace teeko::test {

TEST_CASE("a distance tells its result, whether it ends in time, and its capped form") {
  const Distance longest_loss = Distance::of(4);
  for (int plies = 0; plies < 10; ++plies) {
    const Distance distance = Distance::of(plies);
    CHECK(distance.is_win() == (plies % 2 == 1));
    CHECK(distance.ends_within(5) == (plies <= 5));
    CHECK(distance.capped(longest_loss).plies() == std::min(plies, 4 + plies % 2));
  }
  CHECK(!Distance::never().is_win());
  CHECK(!Distance::never().ends_within(Distance::kLongest));
  CHECK(Distance::never().capped(longest_loss) == Distance::never());
}

TEST_CASE("merits order all distances as the side to move likes them") {
  std::vector<Distance> worst_first;
  for (int plies = 0; plies < Distance::kLongest; plies += 2)
    worst_first.push_back(Distance::of(plies));
  worst_first.push_back(Distance::never());
  for (int plies = Distance::kLongest - 1; plies > 0; plies -= 2)
    worst_first.push_back(Distance::of(plies));
  Merit last = Merit::none;
  std::size_t wrong = 0;
  for (const Distance distance : worst_first) {
    const Merit merit = merit_of(distance);
    wrong += merit <= last || merit >= Merit::top || to_distance(merit) != distance ||
             to_distance(-1 * one_ply_longer(merit)) != distance.before();
    last = merit;
  }
  CHECK(wrong == 0);
  CHECK(-1 * one_ply_longer(Merit::none) == Merit::none);
  CHECK(to_distance(Merit::none) == Distance::never());
}

TEST_CASE("an arrangement is a position exactly if turns from the empty board give its counts") {
  const Game game(parse_rules("--figures square5"));  // which none of these sets holds
  std::set<std::tuple<int, int, Side, int>> in_play;
  Position position;
  for (int ply = 0; ply < 12; ++ply) {
    in_play.emplace(position.cells_of(Side::black).size(), position.cells_of(Side::white).size(),
                    position.to_move, position.clock);
    position =
        position.after(position.placing(Board(5)) ? Move::drop(cell_numbered(ply)) : Move::pass());
  }
  for (int black = 0; black <= 5; ++black) {
    for (int white = 0; white <= 5; ++white) {
      Arrangement given{CellSet((1U << black) - 1), CellSet(((1U << white) - 1) << 5)};
      for (const Side side : {Side::black, Side::white}) {
        for (int clock = -2; clock < 4; ++clock) {
          given.to_move = side;
          given.clock = clock;
          REQUIRE((flaw_in(game, given) == Flaw::none) ==
                  in_play.contains({black, white, side, clock}));
        }
      }
    }
  }
}

}  // namespace teeko::test
