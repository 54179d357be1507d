#include <nlohmann/json.hpp>

#include "tools/api/selections.hpp"
#include "tools/features/find/find_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_find(const Call& call) {
  const Notation notation = call.notation();
  Search search = search_of(call, call.rules(), notation);
  search.draws = call.has("svg");
  const Finding finding =
      find_positions(call.workshop().solution(call.rules()), search, call.progress());
  if (call.has("svg") && call.draw(finding_svg(finding, search, notation)))
    return ExitStatus::success;
  call.format() == "text" ? print(finding_text(finding, notation))
                          : call.print_data(finding_json(finding, notation), "positions",
                                            "position,result,plies,points,line,rules");
  return ExitStatus::success;
}

}  // namespace

Command find_command() {
  return {"find",
          "",
          "count and show the positions that meet conditions",
          find_parameters() + format_flags() +
              Parameters{{"svg", "[FILE]", "draw as many as are shown, no two symmetric"}},
          {"find --variant junior --zugzwang mutual",
           R"(find --pieces 8 --clock 1 --result win --pattern "?????/?????/??b??/?????/?????")",
           "find --pieces 0-4 --result draw --right-moves 1 --unique"},
          run_find};
}

}  // namespace teeko
