#include "tools/features/grade/bouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/support/error.hpp"
#include "core/text/format.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLongestBout = 200;  ///< in plies, for rules with a far limit or none
constexpr int kRandomDrops = 2;

GameRecord play_game(const Game& game, const std::array<Candidate*, 2>& by_side,
                     const std::vector<Move>& opening, const Progress& progress) {
  GameRecord record;
  record.rules = game.rules();
  record.moves = opening;
  if (!opening.empty()) record.comments[opening.size()] = "the drops so far are random";
  for (const Side side : {Side::black, Side::white})
    record.set_tag(name(side), by_side[static_cast<std::size_t>(side)]->name());
  for (Position position = record.last_position();
       !game.outcome(position).over() && record.moves.size() < kLongestBout;
       position = position.after(record.moves.back())) {
    progress.status(fmt::format("{} against {}", by_side[0]->name(), by_side[1]->name()));
    const Side chooser = game.chooser(position);
    const BotReply reply = by_side[static_cast<std::size_t>(chooser)]->ask(game, position);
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

std::vector<Move> random_opening(const Game& game, std::mt19937_64& random) {
  std::vector<Move> opening;
  for (Position position; position.pieces() < kRandomDrops;
       position = position.after(opening.back())) {
    const MoveList moves = game.moves(position);
    opening.push_back(moves[random() % moves.size()]);
  }
  return opening;
}

}  // namespace

Bot level_bot(const Solution& solution, const Player& level, std::uint64_t seed,
              Notation notation) {
  return {fmt::format("teeko {}", level.name), notation, [=](const std::string& text) {
            const Position position = parse_position(solution.game(), text, notation);
            return Utterance{format_move(solution.board(),
                                         choose_move(solution, position, level, seed), notation)};
          }};
}

Bout play_bout(const Game& game, Candidate& first, Candidate& second, int rounds,
               std::uint64_t seed, const Progress& progress) {
  std::mt19937_64 random(seed);
  Bout bout;
  for (int round = 0; round < rounds; ++round) {
    const auto opening = round == 0 ? std::vector<Move>() : random_opening(game, random);
    for (const bool first_is_black : {true, false}) {
      if (first.conduct().given_up || second.conduct().given_up) return bout;
      const auto by_side =
          first_is_black ? std::array{&first, &second} : std::array{&second, &first};
      const std::string& result =
          bout.games.emplace_back(play_game(game, by_side, opening, progress)).result;
      const bool decided = result == "1-0" || result == "0-1";
      ++(!decided                              ? bout.standing.draws
         : (result == "1-0") == first_is_black ? bout.standing.wins
                                               : bout.standing.losses);
    }
  }
  return bout;
}

}  // namespace teeko
