#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text/figure_text.hpp"
#include "core/text/format.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/features/grade/verdict.hpp"

namespace teeko {
namespace {

Json tally_json(const Tally& tally, Json object = Json::object()) {
  object.update({{"right", tally.right},
                 {"asked", tally.asked},
                 {"share", tally.share()},
                 {"low", tally.interval().first},
                 {"high", tally.interval().second}});
  return object;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json games_json(Results counts) {
  return {{"wins", counts.wins}, {"draws", counts.draws}, {"losses", counts.losses}};
}

Json standing_json(std::string_view opponent, BoutStanding standing) {
  Json object = {{"opponent", opponent}};
  object.update(games_json(standing.total()));
  object["as_black"] = games_json(standing.as_black);
  return object;
}

Json failure_json(Board board, const Failure& failure, Notation notation) {
  const auto& [question, reply] = failure;
  return {
      {"position", format_position(board, question.position)},
      {"played", text_or_null(reply.move ? format_move(board, *reply.move, notation) : reply.text)},
      {"best", format_move(board, question.right.front(), notation)},
      {"best_moves", move_names(board, question.right, notation)},
      {"task", question.is_win() ? "win" : "save"},
      {"plies", question.plies},
      {"figure", question.figure ? Json(question.figure->name) : Json()},
      {"fault", reply.fault ? Json(fault_name(reply.fault->kind)) : Json()}};
}

Json grade_json(const Grading& grading, const Grade& grade, Notation notation) {
  const Board board = grading.solution.board();
  const Marks& marks = grade.marks;
  const auto [median, longest] = move_seconds(grade.conduct);
  Json object = {{"bot", grade.name},
                 {"verdict", plain_verdict(grade)},
                 {"load_error", text_or_null(grade.readiness.load_error)},
                 {"notes", remarks_on(grade)},
                 {"score", grade.loaded() ? Json(marks.total.share()) : Json()},
                 {"rank", grade.rank ? Json(*grade.rank) : Json()},
                 {"game_points", sum_of(grade.against_bots).points()},
                 {"unasked", marks.unasked()},
                 {"sees_plies", marks.sees_plies()},
                 {"faults", grade.conduct.faults.size()},
                 {"given_up", grade.conduct.given_up},
                 {"likelier_variants", Json::array()},
                 {"likelier_figures", nullptr},
                 {"checked_figures", grade.figures.checked},
                 {"median_seconds", median},
                 {"longest_seconds", longest},
                 {"exam", tally_json(marks.total)},
                 {"placement", tally_json(marks.placement)},
                 {"movement", tally_json(marks.movement)}};
  for (const char* list :
       {"by_plies", "by_figure", "levels", "rivals", "failures", "incidents", "missed_figures"})
    object[list] = Json::array();
  for (const auto& [rules, is_variant] : grade.figures.likelier) {
    if (is_variant) object["likelier_variants"].push_back(rules.variant);
    if (object["likelier_figures"].is_null())
      object["likelier_figures"] = format_figures(rules.figures, board);
  }
  for (const auto& [plies, tally] : marks.by_plies)
    object["by_plies"].push_back(
        tally_json(tally, {{"task", plies % 2 == 1 ? "win" : "save"}, {"plies", plies}}));
  for (const auto& [figure, tallies] : marks.by_figure) {
    const auto task_json = [&, &name = figure, &both = tallies](Tally FigureTallies::*task) {
      return tally_json(both.*task,
                        {{"blind_spot", std::ranges::count(marks.blind_spots(task), name) > 0}});
    };
    object["by_figure"].push_back({{"figure", figure.name},
                                   {"completed", task_json(&FigureTallies::completed)},
                                   {"blocked", task_json(&FigureTallies::blocked)}});
  }
  for (const Figure* figure : grade.figures.missed) {
    object["missed_figures"].push_back(
        {{"figure", figure_name(grading.solution.rules(), *figure).name},
         {"cells", cell_names(board, figure->cells, notation)},
         {"at_edge", edges_of(board, *figure) != 0}});
  }
  for (std::size_t i = 0; i < levels().size(); ++i)
    object["levels"].push_back(standing_json(levels()[i].name, grade.against_levels[i]));
  for (std::size_t i = 0; i < grading.grades.size(); ++i) {
    if (&grading.grades[i] != &grade)
      object["rivals"].push_back(standing_json(grading.grades[i].name, grade.against_bots[i]));
  }
  for (const Failure& failure : marks.failures)
    object["failures"].push_back(failure_json(board, failure, notation));
  for (const auto& [position, fault] : grade.conduct.faults) {
    object["incidents"].push_back({{"position", format_position(board, position)},
                                   {"fault", fault_name(fault.kind)},
                                   {"cause", fault.cause}});
  }
  return object;
}

}  // namespace

Json grading_json(const Grading& grading, Notation notation) {
  Json bots = Json::array();
  for (const Grade& grade : grading.grades) bots.push_back(grade_json(grading, grade, notation));
  Json object = object_naming(grading.solution.rules(), grading.solution.label());
  object["seed"] = grading.settings.seed;
  add_notation(object, notation);
  object["bots"] = std::move(bots);
  return object;
}

}  // namespace teeko
