#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/query/answer_svg.hpp"
#include "tools/features/query/batch.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/report/answer_report.hpp"

namespace teeko {
namespace {

ExitStatus run_batch(const Call& call) {
  call.exclude("batch", {"position", "moves", "svg", "reasons"});
  if (!call.operands().empty()) refuse("give a position or --batch, not both");
  const auto match = open_match_of(call);
  const auto open = [&](const Rules& rules) {
    return in_match(call.workshop().solution(rules), match);
  };
  const BatchOptions options{call.rules(),    call.rule_settings().empty(),
                             call.notation(), {call.has("with-moves"), call.has("line")},
                             call.format(),   open,
                             call.notes()};
  PositionList list(call.lines_of(*call.text("batch")), call.notes());
  const std::size_t bad_lines = answer_batch(list, options);
  if (bad_lines > 0) refuse("{} of the lines could not be read", bad_lines);
  return ExitStatus::success;
}

ExitStatus run_query(const Call& call) {
  if (call.has("batch")) return run_batch(call);
  if (call.format() == "csv" && call.has("line") && !call.has("svg"))
    refuse("--csv has a row for each move, and so no place for --line; a batch has one");
  if (call.format() == "csv" && call.has("reasons") && !call.has("svg"))
    refuse("--csv has a row for each move, and so no place for --reasons");
  const auto [solution, found] = ask_query(call.with_position(), call.workshop());
  if (call.has("svg") &&
      call.draw(answer_svg(solution, found, call.has("with-moves"), call.notation()))) {
    return ExitStatus::success;
  }
  if (call.format() != "text") {
    call.print_data(answer_json(solution, found, call.notation()), "moves",
                    "position,move,result,plies,points,best,rules,points_needed");
  } else {
    print(answer_text(solution, found, output_has_colour(), call.notation()));
  }
  return ExitStatus::success;
}

}  // namespace

Command query_command() {
  return {"query",
          "[POSITION]",
          "give the exact value of a position and of each move",
          flags_of("query") + format_flags() +
              Parameters{{"batch", "FILE", "answer a position a line (- is standard input)"},
                         {"svg", "[FILE]", "draw the position, and any --line on it"},
                         {"with-moves", "", "in a batch or a drawing, add the value of each move"}},
          {"query --moves \"c3 b2\" --line --reasons",
           "query \"...../...../..bwb/.bww./..bw. b 0\" --variant scarne-standard",
           "query \"..wb./wb.../w..../...../wb..b b\" --variant torneo --score 19-19",
           "query --moves c3 --with-moves --svg", "query --batch data/positions.csv --json"},
          run_query};
}

}  // namespace teeko
