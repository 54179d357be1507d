#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/features/claims/claims_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

std::vector<Claim> claims_to_check(const Call& call) {
  const Rules rules = call.rules();
  const auto path = call.text("file");
  if (!path && !call.rule_settings().empty()) {
    call.progress().note(
        "the published claims name their own rules; rule options apply only to --file");
  }
  if (!path) return published_claims();
  LineReader file = call.lines_of(*path);
  return at_place(printable(*path), [&] {
    return parse_claims(file.rest(kMostClaimsBytes), rules, call.notation(), call.notes());
  });
}

ExitStatus run_claims(const Call& call) {
  const std::string format = call.format();
  const auto claims = only_claim(claims_to_check(call), call.text("id"));
  const auto judgements = judge_claims(claims, call.workshop().store(), call.progress());
  if (format == "text" || format == "markdown") {
    print((format == "text" ? claims_text : claims_markdown)(judgements, call.notation()));
  } else {
    call.print_data(claims_json(judgements, call.notation()), "claims",
                    "id,kind,verdict,statement,source");
  }
  return ExitStatus::success;
}

}  // namespace

Command claims_command() {
  return {"claims",
          "",
          "check what Scarne and others said about the game",
          flags_of("claims") + Parameters{{"file", "FILE", "check your own claims instead"}} +
              format_flags({"csv", "markdown"}),
          {"claims --id advanced-wins", "claims --markdown", "claims --file data/my-claims.json"},
          run_claims};
}

}  // namespace teeko
