#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/api/questions.hpp"
#include "tools/features/atlas/atlas_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_atlas(const Call& call) {
  const std::string format = call.format();
  const auto grid = rule_grid(call.rule_settings());
  note_idle_scores(
      call.with("points", join(atlas_values("points", call.text("points").value_or("")), ";")),
      grid);
  const auto atlas = make_atlas(grid, call.workshop().store(), call.progress());
  print(format == "json"  ? json_text(atlas_json(atlas, call.notation())) + '\n'
        : format == "csv" ? atlas_csv(atlas, call.notation())
                          : atlas_text(atlas, call.markup()));
  return ExitStatus::success;
}

}  // namespace

Command atlas_command() {
  return {"atlas",
          "",
          "compare many rule sets; each rule option takes a list of values, or a range",
          format_flags({"csv", "markdown"}),
          {"atlas --steps king,knight --centre allow,forbid",
           "atlas --figures \"line,square2;line,squares\" --limit 10,25 --csv", "atlas --limit 1-5",
           "atlas"},
          run_atlas,
          true};
}

}  // namespace teeko
