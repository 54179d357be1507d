#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/api/questions.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko {
namespace {

ExitStatus run_bot(const Call& call) {
  if (call.format() == "json") refuse("a bot writes plain moves, so --json does not go with it");
  const Player level = level_of(call);
  const std::uint64_t seed = call.seed();
  const auto match = open_match_of(call);
  const Solution solution = in_match(call.workshop().solution(call.rules()), match);
  MoveChooser chooser(solution, level, seed);
  const Notation notation = call.notation();
  LineReader lines = call.lines_of("-");
  while (const auto line = lines.next()) {
    if (trim(*line).empty() || trim(*line).starts_with('#')) continue;
    const Move move = at_place(fmt::format("line {}", lines.line_number()), [&] {
      return chooser.next(parse_position(solution.game(), *line, notation, {}, call.notes()));
    });
    print_line(format_move(solution.board(), move, notation));
    flush_output();
  }
  return ExitStatus::success;
}

}  // namespace

Command bot_command() {
  return {"bot",
          "",
          "be a bot: read a position a line, and write a move a line",
          player_parameters() + score_parameters(),
          {"bot --level medium --variant scarne-standard"},
          run_bot};
}

}  // namespace teeko
