#include <nlohmann/json.hpp>

#include "tools/features/rules/rules_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_variants(const Call& call) {
  const Game game(call.rules());
  if (call.format() == "csv" && !call.rule_settings().empty())
    refuse("--csv lists the variants, and so takes no rules to draw");
  if (call.format() != "text") {
    Json answer = variants_json(game, call.notation());
    if (call.format() == "csv")
      answer["variants"].insert(answer["variants"].end(), answer["forms"].begin(),
                                answer["forms"].end());
    std::string columns = "name,figures,about";
    for (const auto& setting : all_settings(game.rules())) columns += ",options/" + setting.first;
    call.print_data(answer, "variants", columns);
  } else if (call.rule_settings().empty()) {
    print(variants_text() + "\nAdd --variant or any rule option to see those rules drawn.\n");
  } else {
    print(rules_drawing(game));
  }
  return ExitStatus::success;
}

}  // namespace

Command variants_command() {
  return {"variants",
          "",
          "list the named variants, or draw the figures and steps of any rules",
          flags_of("variants") + format_flags(),
          {"variants", "variants --figures line,xxx/.x. --steps king+knight", "variants --json"},
          run_variants};
}

}  // namespace teeko
