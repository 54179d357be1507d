#include "core/game/variants.hpp"

#include "tools/cli/call.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

ExitStatus run_variants(const Call& call) {
  call.rules();  // wrong options are refused here as everywhere
  if (call.json()) {
    print_json(variants_json());
    return ExitStatus::success;
  }
  TextTable named({"variant", "figures>", "about", "options"});
  TextTable forms({"form", "figures>", "drops", "about"});
  for (const Variant& variant : variants()) {
    const Game game(parse_rules(variant.name));
    const std::string figures = std::to_string(game.figures().size());
    std::string options;
    for (const auto& [name, value] : variant.settings)
      options += fmt::format("--{} {} ", name, value);
    if (variant.drop_form) {
      forms.add({variant.name, figures, game.rules().drops, variant.about});
    } else {
      named.add({variant.name, figures, variant.about, options});
    }
  }
  print(named.text() + "\nScarne's two games with other orders of drops:\n" + forms.text());
  return ExitStatus::success;
}

}  // namespace

Command variants_command() {
  return {"variants",
          "",
          "list the named variants and their rules",
          {},
          {"variants", "variants --json"},
          run_variants};
}

}  // namespace teeko
