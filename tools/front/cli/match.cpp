#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/match/match_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

constexpr const char* kMatchVariant = "torneo";

ExitStatus run_match(const Call& call) {
  const MatchScore score = match_score_of(call);
  const auto [solution, position] =
      ask_position(call.with_position(), call.workshop(), kMatchVariant);
  const MatchResult match = perfect_match(solution, score, position);
  const auto figures = [&, &solved = solution] {
    return forced_figures(solved, call.workshop().store());
  };
  if (call.format() == "json" || (call.format() == "csv" && call.has("forced"))) {
    call.print_data(match_json(solution, position, match, figures()), "figures",
                    "kind,points,best_play_positions,forced_positions,longest_plies,start/result,"
                    "start/plies,rules");
  } else if (call.format() == "csv") {
    call.print_data(match_json(solution, position, match, {}), "games",
                    "black,result,plies,points,score,rules");
  } else {
    print(match_text(solution, position, match));
    if (call.has("forced")) print(forced_figures_text(figures()));
  }
  return ExitStatus::success;
}

}  // namespace

Command match_command() {
  return {
      "match",
      "[POSITION]",
      "play out a match perfectly (the default variant is torneo)",
      position_parameters() + score_parameters() + format_flags() +
          Parameters{{"forced", "", "add how often each figure can be forced, as the JSON does"}},
      {"match", "match --score 15-18 --moves \"c3 b2\""},
      run_match,
      false,
      kMatchVariant};
}

}  // namespace teeko
