#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/stats/stats_report.hpp"
#include "tools/features/stats/stats_svg.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_stats(const Call& call) {
  const auto [solution, statistics] = ask_stats(call, call.workshop());
  if (call.has("svg") && call.draw(stats_svg(solution, *statistics, call.notation())))
    return ExitStatus::success;
  if (call.json()) {
    print_json(stats_json(solution, *statistics, call.notation()));
  } else {
    print(stats_text(solution, *statistics, call.notation()));
  }
  return ExitStatus::success;
}

}  // namespace

Command stats_command() {
  return {
      "stats",
      "",
      "count positions by value, and show first drops and longest wins",
      flags_of("stats") + Parameters{{"svg", "[FILE]", "draw the first drops and the distances"}},
      {"stats", "stats --variant junior --limit none --json"},
      run_stats};
}

}  // namespace teeko
