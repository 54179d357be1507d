// The requests about one position.
#include <nlohmann/json.hpp>

#include "core/text/format.hpp"
#include "tools/api/questions.hpp"
#include "tools/api/routes.hpp"
#include "tools/features/book/repertoire_report.hpp"
#include "tools/features/prove/prove_report.hpp"
#include "tools/input/move_list.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/playbook_report.hpp"
#include "tools/report/reason_report.hpp"

namespace teeko {
namespace {

/// Those of the side to move come first.
Json all_threats_json(const Game& game, const Position& position, Notation notation) {
  Json all = threats_json(game.rules(), chances_in(game, position), position.to_move, notation);
  const Json others =
      threats_json(game.rules(), threats_in(game, position), opponent(position.to_move), notation);
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

Json query_answer(const Request& request, Workshop& workshop) {
  const Notation notation = request.notation();
  auto [solution, found] = ask_query(request, workshop);
  Json refusal;
  if (const auto text = request.text("try")) {
    try {
      const Move move = parse_one_move(solution.game(), found.position, *text, notation);
      if (request.flag("reasons")) found.reasons = reasons_for(solution, found.position, move);
    } catch (const InputError& error) {
      refusal = error_json(error.what(), error.cause);
    }
  }
  Json object = answer_json(solution, found, notation);
  if (request.flag("threats"))
    object["threats"] = all_threats_json(solution.game(), found.position, notation);
  if (!refusal.is_null()) object["refusal"] = refusal;
  return object;
}

Json prove_answer(const Request& request, Workshop& workshop) {
  const auto [solution, start] = ask_position_to_search(request, workshop);
  const auto strategy = workshop.strategy(solution, start);
  return prove_json(solution, start, strategy ? std::optional(strategy->book) : std::nullopt,
                    request.notation());
}

Json repertoire_answer(const Request& request, Workshop& workshop) {
  const auto asked = ask_repertoire(request, workshop);
  Json object;
  workshop.run_job([&] {
    object = RepertoireReport(asked.solution, asked.found->book, request.notation()).json();
  });
  return object;
}

Json strategy_answer(const Request& request, Workshop& workshop) {
  const auto side = request.has("for") ? std::optional(side_of(request)) : std::nullopt;
  const auto [solution, position] = ask_position_to_search(request, workshop);
  const auto repertoire = side ? workshop.repertoire(solution, {}, *side) : nullptr;
  const auto strategy = side ? nullptr : workshop.strategy(solution, {});
  const PlaybookGuide* const guide = repertoire ? &repertoire->guide
                                     : strategy ? &strategy->guide
                                                : nullptr;
  return advice_json(solution, position, guide, request.notation());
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
           Parameters{{"line", "", "add best play to the end"},
                      {"reasons", "", "say why the first of the best moves is best"},
                      {"threats", "",
                       "add the figures that either side could complete with one move", false},
                      {"try", "MOVE",
                       "if this move is illegal, add the error as `refusal`; else any `reasons` "
                       "are for it",
                       false}},
       .answer = query_answer,
       .only_looks_up = true},
      {.name = "prove",
       .summary = "The winner's strategy, as `teeko prove --json`. Only for quick games.",
       .parameters = position_parameters(),
       .answer = prove_answer},
      {.name = "repertoire",
       .summary = "One side's repertoire, as `teeko book --for SIDE --json`. Only for quick games.",
       .parameters = position_parameters() + score_parameters() + Parameters{side_parameter()},
       .answer = repertoire_answer},
      {.name = "strategy",
       .summary = "What the strategy that `prove` gives for the empty board, or the repertoire "
                  "`for` a side, says of a position and of the one after each move. Only for "
                  "quick games.",
       .parameters = position_parameters() + Parameters{side_parameter()},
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
