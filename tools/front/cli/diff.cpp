#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/api/selections.hpp"
#include "tools/features/find/find_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

/// The call's rule options hold in both games, unless a game has its own.
Rules rules_of_operand(const Call& call, const std::string& operand) {
  const Settings own = parse_settings(operand);
  if (own.empty()) refuse("the rules of a game are empty");
  return make_rules(with_defaults(own, call.rule_settings()));
}

void refuse_options_for_neither_game(const Call& call) {
  for (const auto& setting : call.rule_settings()) {
    const auto has_its_own = [&](const std::string& operand) {
      return settles(parse_settings(operand), setting);
    };
    if (std::ranges::all_of(call.operands(), has_its_own))
      refuse("--{} would hold in neither game, since both have their own", setting.first);
  }
}

ExitStatus run_diff(const Call& call) {
  if (call.operands().size() != 2 || call.has("variant")) {
    refuse(R"(give the rules of two games{}, as in: teeko diff base "base --limit 10")",
           call.has("variant") ? " without --variant" : "");
  }
  refuse_options_for_neither_game(call);
  const std::string format = call.format();
  if (format == "csv" && !call.has("svg")) call.exclude("show", {"csv", "format"});
  const Notation notation = call.notation();
  const Rules first = rules_of_operand(call, call.operands()[0]);
  const Rules second = rules_of_operand(call, call.operands()[1]);
  require_same_board(first, second);
  const Search search = search_of(call, first, notation);
  const Difference difference = compare_games(
      call.workshop().solution(first), call.workshop().solution(second), search, call.progress());
  if (call.has("svg") && call.draw(difference_svg(difference, notation)))
    return ExitStatus::success;
  print(format == "json"  ? json_text(difference_json(difference)) + '\n'
        : format == "csv" ? difference_csv(difference)
                          : difference_text(difference, notation));
  return ExitStatus::success;
}

}  // namespace

Command diff_command() {
  return {"diff",
          "RULES RULES",
          "count where two games on one board differ; conditions hold in the first",
          diff_parameters() + format_flags() +
              Parameters{{"svg", "[FILE]", "draw the simplest that differ"}},
          {"diff senza-rombi base", R"(diff base "base --limit 10" --pieces 8 --csv)",
           "diff base junior --board 4 --result win"},
          run_diff};
}

}  // namespace teeko
