#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/stats/stats_report.hpp"
#include "tools/features/stats/stats_svg.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_stats(const Call& call) {
  const std::string format = call.format();
  const auto [solution, statistics] = ask_stats(call, call.workshop());
  if (call.has("svg") && call.draw(stats_svg(solution, *statistics, call.notation())))
    return ExitStatus::success;
  print(format == "json"  ? json_text(stats_json(solution, *statistics, call.notation())) + '\n'
        : format == "csv" ? stats_csv(solution, *statistics)
                          : stats_text(solution, *statistics, call.notation(), call.markup()));
  return ExitStatus::success;
}

}  // namespace

Command stats_command() {
  return {"stats",
          "",
          "count positions by value, and show first drops and longest wins",
          flags_of("stats") + format_flags({"csv", "markdown"}) +
              Parameters{{"svg", "[FILE]", "draw the first drops and the distances"}},
          {"stats", "stats --variant junior --limit none --json", "stats --csv"},
          run_stats};
}

}  // namespace teeko
