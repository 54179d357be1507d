#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/features/odds/ladder_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

constexpr int kUsualPercent = 60;

std::vector<std::string> usual_rungs() {
  std::vector<std::string> names;
  for (int plies = 0; plies <= level_named("expert").sight; ++plies)
    names.push_back(fmt::format("sight:{}", plies));
  names.emplace_back("sight:all");
  return names;
}

ExitStatus run_ladder(const Call& call) {
  if (call.operands().size() > kMostRungs) refuse("a ladder has at most {} players", kMostRungs);
  const std::string format = call.format();
  const auto percent = call.integer("percent", 51, 99).value_or(kUsualPercent);
  const Rules rules = call.rules();
  const auto players =
      players_for_odds(rules, call.operands().empty() ? usual_rungs() : call.operands());
  const Solution solution = call.workshop().solution(rules);
  const Ladder ladder =
      climb(Odds(solution), players, static_cast<double>(percent) / 100, call.progress());
  if (call.has("svg") && call.draw(ladder_svg(solution.game(), ladder))) return ExitStatus::success;
  print(format == "json"  ? json_text(ladder_json(rules, ladder)) + '\n'
        : format == "csv" ? ladder_csv(rules, ladder)
                          : ladder_text(solution.game(), ladder));
  return ExitStatus::success;
}

}  // namespace

Command ladder_command() {
  Command command{
      "ladder",
      "[PLAYER...]",
      "set each player against the one before, and give the depth (default sights 0 to 14, and "
      "all)",
      Parameters{{"percent", "N", "the score that makes a step of the depth (default 60)"},
                 {"svg", "[FILE]", "draw it"}} +
          format_flags(),
      {"ladder --board 4 --limit 2", "ladder random easy medium --board 4 --percent 75 --csv"},
      run_ladder};
  command.names_cells = false;
  return command;
}

}  // namespace teeko
