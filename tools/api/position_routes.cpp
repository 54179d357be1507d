// The requests about one position.
#include <nlohmann/json.hpp>

#include "core/text/format.hpp"
#include "tools/api/questions.hpp"
#include "tools/api/routes.hpp"
#include "tools/features/prove/prove_report.hpp"
#include "tools/features/query/threats.hpp"
#include "tools/input/move_list.hpp"
#include "tools/report/answer_report.hpp"

namespace teeko {
namespace {

Json query_answer(const Request& request, Workshop& workshop) {
  const auto [solution, found] = ask_query(request, workshop);
  Json object = answer_json(solution, found, request.notation());
  if (request.flag("threats"))
    object["threats"] = threats_json(solution.game(), found.position, request.notation());
  if (const auto move = request.text("try")) {
    try {
      parse_one_move(solution.game(), found.position, *move, request.notation());
    } catch (const InputError& error) {
      object["refusal"] = error_json(error.what(), error.cause);
    }
  }
  return object;
}

Json prove_answer(const Request& request, Workshop& workshop) {
  const auto [solution, proof] = ask_proof(request, workshop, /*wants_strategy=*/false);
  const auto guide = workshop.strategy(solution, proof.first);
  return prove_json(solution, proof.first, guide ? std::optional(guide->strategy()) : std::nullopt,
                    request.notation());
}

Json strategy_answer(const Request& request, Workshop& workshop) {
  const auto [solution, proof] = ask_proof(request, workshop, /*wants_strategy=*/false);
  return advice_json(solution, proof.first, workshop.strategy(solution, Position{}).get(),
                     request.notation());
}

Json move_answer(const Request& request, Workshop& workshop) {
  const Player level = level_of(request);
  const auto seed = request.seed();
  const auto [solution, position] = ask_position_in_match(request, workshop);
  const Move move = choose_move(solution, position, level, seed);
  Json object = object_naming(solution.rules(), solution.label());
  object.update({{"move", format_move(solution.board(), move, request.notation())},
                 {"position", format_position(solution.board(), position.after(move))}});
  return object;
}

Json score_answer(const Request& request, Workshop& workshop) {
  const MatchScore before = match_score_of(request);
  const auto [solution, position] = ask_position(request, workshop);
  if (!solution.game().outcome(position).over()) refuse("the game is not over");
  const MatchScore after =
      before.after_game(solution.value(position).seen_by(Side::black, position.to_move).points);
  Json object = object_naming(solution.rules(), solution.label());
  object.update(
      {{"black", after.points[0]},
       {"white", after.points[1]},
       {"winner", after.winner() ? Json(side_json(after.winner() == 0U ? Side::black : Side::white))
                                 : Json()}});
  return object;
}

}  // namespace

std::vector<Route> position_routes() {
  return {
      {.name = "query",
       .summary = "The value of a position and of each move, as `teeko query --json` gives it.",
       .parameters =
           position_parameters() + score_parameters() +
           Parameters{
               {"line", "", "add best play to the end"},
               {"threats", "", "add the figures that either side could complete with one move",
                false},
               {"try", "MOVE", "if this move is illegal, add the error as `refusal`", false}},
       .answer = query_answer,
       .only_looks_up = true},
      {.name = "prove",
       .summary = "The winner's strategy, as `teeko prove --json`. Only for quick games.",
       .parameters = position_parameters(),
       .answer = prove_answer},
      {.name = "strategy",
       .summary = "What the strategy that `prove` gives for the empty board says of a position, "
                  "and of the one after each move. Only for quick games.",
       .parameters = position_parameters(),
       .answer = strategy_answer},
      {.name = "move",
       .summary = "The `move` that a level picks, and the `position` after it.",
       .parameters = position_parameters() + score_parameters() + player_parameters(),
       .answer = move_answer,
       .only_looks_up = true},
      {.name = "score",
       .summary = "The match points of `black` and `white` after a finished game, and any "
                  "`winner`. `score` is from before it.",
       .parameters = position_parameters() + score_parameters(),
       .answer = score_answer,
       .only_looks_up = true},
  };
}

}  // namespace teeko
