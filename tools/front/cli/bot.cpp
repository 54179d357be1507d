#include "core/support/text.hpp"
#include "tools/features/grade/bouts.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/input/line_reader.hpp"

namespace teeko {
namespace {

ExitStatus run_bot(const Call& call) {
  if (call.json()) refuse("a bot writes plain moves, so --json does not go with it");
  const Level& level = level_named(call.text("level").value_or(std::string(levels().back().name)));
  const auto seed = call.integer("seed", 0, kLargestInteger).value_or(0);
  const Bot bot = level_bot(call.workshop().solution(call.rules()), level, seed, call.notation());
  LineReader lines = LineReader::of_file("-");
  while (const auto line = lines.next()) {
    if (trim(*line).empty() || trim(*line).starts_with('#')) continue;
    print_line(at_place(fmt::format("line {}", lines.line_number()),
                        [&] { return bot.ask(std::string(*line)).text; }));
    flush_output();
  }
  return ExitStatus::success;
}

}  // namespace

Command bot_command() {
  return {"bot",
          "",
          "be a bot: read a position a line, and write a move a line",
          {{"level", "NAME", "beginner, easy, medium, hard, expert or perfect (the default)"},
           {"seed", "N", "which of equal moves it picks (default 0)"}},
          {"bot --level medium --variant scarne-standard"},
          run_bot};
}

}  // namespace teeko
