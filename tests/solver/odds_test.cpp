#include "solver/odds/odds.hpp"

#include <cmath>

#include "solver/odds/ladder.hpp"
#include "tests/oracle/plain_odds.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

oracle::PlainPlayer plain_player(const Player& player) {
  return {player.kind == Player::Kind::best_reply ? oracle::PlainPlayer::kBestReply
                                                  : player.sight.value_or(1000),
          player.noise};
}

/// Best replies that score alike may differ in how many draws they make.
double error_of(const Chances& found, const oracle::Expectation& wanted, bool only_score,
                bool scored) {
  double error = std::abs(found.black_edge() - (wanted[0] - wanted[1]));
  if (!only_score) error += std::abs(found.black_wins - wanted[0]);
  if (!only_score && scored)
    error += std::abs(found.black_points - wanted[2]) + std::abs(found.white_points - wanted[3]);
  return error;
}

}  // namespace

TEST_CASE("the odds are those of a plain program, from any position", "[slow]") {
  const auto row = GENERATE(range(0, static_cast<int>(awkward_games().size())));
  const std::string rules = awkward_games()[row] + " --limit-plies 5";
  const auto [black, white] = std::array<std::array<const char*, 2>, 4>{
      {{"sight:5,noise:0.25", "sight:all"},
       {"random", "sight:3"},
       {"best-reply", "sight:2,noise:0.1"},
       {"sight:4", "best-reply,noise:0.5"}}}[(row + GENERATE(0, 2)) % 4];
  INFO(rules << ": " << black << " against " << white);
  const Solution solution = solved(rules);
  const auto players = players_for_odds(solution.rules(), {black, white});
  const bool only_score = std::ranges::count(players, Player::Kind::best_reply, &Player::kind) > 0;
  const oracle::PlainGame plain(rules);
  std::vector<int> goals;
  for (const Points goal : solution.game().goals()) goals.push_back(number(goal));
  const auto wanted =
      oracle::plain_odds(plain, goals, {plain_player(players[0]), plain_player(players[1])});

  std::mt19937_64 random(row);
  for (const OddsLoops* loops : odds_loops()) {
    const Odds odds(solution, *loops);
    for (int ply = 0; ply <= plain.all + 5; ++ply) {
      Position start = random_position(solution.game(), std::min(ply, plain.all), random);
      start.clock = std::max(0, ply - plain.all);
      start.to_move = ply % 2 == 0 ? Side::black : Side::white;
      INFO(loops->name << " from " << format_position(solution.board(), start));
      const auto& of_start =
          wanted[ply][plain.slot(start.mover.bits(), start.waiting.bits(), start.pieces())];
      CHECK(error_of(odds.between(players[0], players[1], start), of_start, only_score,
                     solution.rules().scored()) < 1e-5);
    }
  }
}

TEST_CASE("the codes of the odds keep distances that are too long for a byte") {
  const int longest = GENERATE(0, 253, 254, 255, kAllPieces + kMostOddsPlies);
  DistanceCodes codes(longest + 2);
  const auto lane_of = [](int plies) { return plies % (Floats::kLanes - 2); };
  for (int plies = 0; plies <= longest; ++plies) {
    codes.set(plies * Floats::kLanes + lane_of(plies), Distance::of(plies));
    codes.set(plies * Floats::kLanes + lane_of(plies) + 1, Distance::never());
  }
  for (int plies = 0; plies <= longest + 1; ++plies) {
    std::array<std::uint16_t, Floats::kLanes> wanted{};
    wanted.fill(DistanceCodes::kAbsent);
    if (plies <= longest) {
      wanted[lane_of(plies)] = Distance::of(plies).code();
      wanted[lane_of(plies) + 1] = Distance::never().code();
    }
    REQUIRE(codes.at_place(plies) == wanted);
  }
}

TEST_CASE("sampled games agree with the exact odds") {
  const Solution solution =
      solved(GENERATE("base --board 4 --limit 5", "torneo --board 4 --drops asas --limit 5"));
  const auto players = players_for_odds(solution.rules(), {"sight:3,noise:0.2", "easy"});
  const Chances exact = Odds(solution).between(players[0], players[1]);
  constexpr int kGames = 4000;
  std::array<double, 2> wins{};
  for (int seed = 0; seed < kGames; ++seed) {
    Position position;
    while (!solution.game().outcome(position).over()) {
      const Player& chooser = players[static_cast<int>(solution.game().chooser(position))];
      position = position.after(choose_move(solution, position, chooser, seed));
    }
    if (solution.game().outcome(position).won())
      ++wins[static_cast<int>(opponent(position.to_move))];
  }
  const auto deviations = [](double count, double chance) {
    return std::abs(count - kGames * chance) / std::sqrt(kGames * chance * (1 - chance));
  };
  CHECK(deviations(wins[0], exact.black_wins) < 4);
  CHECK(deviations(wins[1], exact.white_wins) < 4);
}

TEST_CASE("the score alone is that of the whole chances") {
  const Solution solution =
      solved(GENERATE("base --board 4 --limit 4", "torneo --board 4 --drops asas --limit 3",
                      "base --board 4 --steps 0:3 --blocked draw --limit 4"));
  const auto players =
      players_for_odds(solution.rules(), {"sight:3,noise:0.2", "sight:2", "best-reply"});
  const Odds odds(solution);
  for (const Player& player : players) {
    CHECK(std::abs(odds.score(player, players[1]) - meeting(odds, player, players[1], {}).score()) <
          1e-5);
  }
}

TEST_CASE("the depth is that of the longest chain, which may skip players") {
  const Solution solution = solved("base --board 4 --limit 3");
  const auto players = players_for_odds(
      solution.rules(),
      {"sight:2", "random", "sight:1", "sight:2", "sight:3", "sight:4", "sight:all"});
  const Odds odds(solution);
  const double share = GENERATE(0.52, 0.6, 0.7);
  std::vector<std::size_t> longest(players.size(), 1);
  for (std::size_t upper = 0; upper < players.size(); ++upper) {
    for (std::size_t lower = 0; lower < upper; ++lower) {
      if (meeting(odds, players[upper], players[lower], {}).score() >= share)
        longest[upper] = std::max(longest[upper], longest[lower] + 1);
    }
  }
  const Ladder ladder = climb(odds, players, share);
  CHECK(ladder.chain.size() == std::ranges::max(longest));
  CHECK(ladder.chain.size() > 1);
  for (std::size_t i = 1; i < ladder.chain.size(); ++i) {
    CHECK(meeting(odds, players[ladder.chain[i].rung], players[ladder.chain[i - 1].rung], {})
              .score() == ladder.chain[i].score);
  }
}

}  // namespace teeko::test
