#include "tools/features/grade/bouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "core/support/error.hpp"
#include "core/text/format.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLongestBout = 200;  ///< in plies, for rules with a far limit or none

GameRecord play_game(const Game& game, const std::array<Candidate*, 2>& by_side,
                     const std::vector<Move>& opening, const Progress& progress) {
  GameRecord record;
  record.rules = game.rules();
  record.moves = opening;
  if (!opening.empty()) record.comments[opening.size()] = "the drops so far are random";
  for (const Side side : {Side::black, Side::white})
    record.set_tag(name(side), by_side[static_cast<std::size_t>(side)]->name());
  std::array<bool, 2> has_moved{};
  for (Position position = record.last_position();
       !game.outcome(position).over() && record.moves.size() < kLongestBout;
       position = position.after(record.moves.back())) {
    progress.status(coded_note("bout", "{} against {}", by_side[0]->name(), by_side[1]->name()));
    const Side chooser = game.chooser(position);
    const auto seat = static_cast<std::size_t>(chooser);
    const BotReply reply =
        by_side[seat]->ask(game, {position, record.moves, std::exchange(has_moved[seat], true)});
    if (reply.fault) {
      record.set_tag("Termination",
                     fmt::format("{} forfeits: {}", name(chooser), reply.fault->cause));
      record.result = chooser == Side::black ? "0-1" : "1-0";
      return record;
    }
    record.moves.push_back(reply.move.value());
  }
  record.result = result_by_rules(game, record);
  return record;
}

/// It stops short of a drop that would end the game.
std::vector<Move> random_opening(const Game& game, int drops, std::mt19937_64& random) {
  std::vector<Move> opening;
  for (Position position; position.pieces() < drops;) {
    const MoveList moves = game.moves(position);
    const Move move = moves[random() % moves.size()];
    position = position.after(move);
    if (game.outcome(position).over()) break;
    opening.push_back(move);
  }
  return opening;
}

}  // namespace

Bot level_bot(const Solution& solution, const Player& level, std::uint64_t seed) {
  const auto ask = [=, chooser = MoveChooser(solution, level, seed)](const Moment& moment) mutable {
    return Utterance{format_move(solution.board(), chooser.next(moment.position))};
  };
  return {fmt::format("teeko {}", level.name), {}, ask};
}

Results sum_of(std::span<const BoutStanding> standings) {
  Results sum;
  for (const BoutStanding& standing : standings) sum = sum + standing.total();
  return sum;
}

Bout play_bout(const Game& game, Candidate& first, Candidate& second, BoutSettings settings,
               std::uint64_t seed, const Progress& progress) {
  std::mt19937_64 random(seed);
  Bout bout;
  for (int round = 0; round < settings.rounds; ++round) {
    const auto opening = random_opening(game, round == 0 ? 0 : settings.random_drops, random);
    for (const bool first_is_black : {true, false}) {
      if (!first.takes_part() || !second.takes_part()) return bout;
      const auto by_side =
          first_is_black ? std::array{&first, &second} : std::array{&second, &first};
      const std::string& result =
          bout.games.emplace_back(play_game(game, by_side, opening, progress)).result;
      const bool decided = result == "1-0" || result == "0-1";
      Results& counts = first_is_black ? bout.standing.as_black : bout.standing.as_white;
      ++(!decided                              ? counts.draws
         : (result == "1-0") == first_is_black ? counts.wins
                                               : counts.losses);
    }
  }
  return bout;
}

}  // namespace teeko
