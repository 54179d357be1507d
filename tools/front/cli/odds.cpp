#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/odds/odds_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_odds(const Call& call) {
  if (call.operands().size() < 2)
    refuse("give two players, Black first, as in: teeko odds sight:4 random");
  const std::string format = call.format();
  const auto [game, start] = given_position(call.with_position(2), call.workshop());
  const auto players = players_for_odds(game->rules(), {call.operands()[0], call.operands()[1]});
  const Pairing pairing =
      pairing_of(call.workshop().solution(game), players[0], players[1], start, call.progress());
  print(format == "json"  ? json_text(pairing_json(pairing)) + '\n'
        : format == "csv" ? pairing_csv(pairing)
                          : pairing_text(pairing));
  return ExitStatus::success;
}

}  // namespace

Command odds_command() {
  return {"odds",
          "BLACK WHITE [POSITION]",
          "give the exact chances of two players, such as random, sight:4,noise:0.1 or best-reply",
          position_parameters() + format_flags(),
          {"odds sight:4 sight:2 --board 4", "odds best-reply expert --board 4 --csv",
           R"(odds sight:all,noise:0.1 random --moves "c3 b2" --limit 2)"},
          run_odds};
}

}  // namespace teeko
