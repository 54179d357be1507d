#include <nlohmann/json.hpp>

#include "tools/atlas/atlas_report.hpp"
#include "tools/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_atlas(const Call& call) {
  const std::string format = call.format({"text", "csv", "json"});
  const auto atlas =
      make_atlas(rule_grid(call.rule_settings()), call.workshop().store(), call.progress());
  print(format == "json"  ? json_text(atlas_json(atlas)) + '\n'
        : format == "csv" ? atlas_csv(atlas)
                          : atlas_text(atlas));
  return ExitStatus::success;
}

}  // namespace

Command atlas_command() {
  return {"atlas",
          "",
          "compare many rule sets; each rule option takes a list of values",
          {{"format", "text|csv|json", "how to write it"}, {"csv", "", "the same as --format csv"}},
          {"atlas --steps king,knight --centre allow,forbid",
           "atlas --figures \"line,square2;line,squares\" --limit 10,25 --csv", "atlas"},
          run_atlas,
          true};
}

}  // namespace teeko
