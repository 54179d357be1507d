#include <nlohmann/json.hpp>

#include "tools/features/rules/rules_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_variants(const Call& call) {
  const Game game(call.rules());
  if (call.json()) {
    print_json(variants_json(game, call.notation()));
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
          flags_of("variants"),
          {"variants", "variants --figures line,xxx/.x. --steps king+knight", "variants --json"},
          run_variants};
}

}  // namespace teeko
