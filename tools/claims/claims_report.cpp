#include "tools/claims/claims_report.hpp"

#include <nlohmann/json.hpp>

#include "core/notation/format.hpp"
#include "core/notation/variants.hpp"
#include "core/support/text.hpp"
#include "tools/query/answer_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

const char* verdict_name(ClaimVerdict verdict) {
  return verdict == ClaimVerdict::confirmed ? "confirmed"
         : verdict == ClaimVerdict::refuted ? "refuted"
                                            : "untestable";
}

Json evidence_json(const Evidence& evidence, Notation notation) {
  Json object = object_naming(evidence.rules);
  object.update({{"options", options_json(evidence.rules)},
                 {"holds", evidence.holds ? Json(*evidence.holds) : Json()},
                 {"finding", evidence.finding}});
  if (evidence.holds) object["claimed"] = evidence.claimed;
  if (evidence.amount) object["amount"] = *evidence.amount;
  if (evidence.example) object.update(example_json(evidence.rules, *evidence.example, notation));
  object["command"] = evidence.command;
  return object;
}

std::string finding_text(const Evidence& evidence) {
  return evidence.holds == false
             ? fmt::format("{} (claimed: {})", evidence.finding, evidence.claimed)
             : evidence.finding;
}

/// The position and the line, where they add something.
std::string example_text(const Evidence& evidence, Notation notation) {
  if (!evidence.example) return "";
  const auto& [position, value, line] = *evidence.example;
  std::vector<std::string> parts;
  if (position != Position{}) parts.push_back(format_position(evidence.rules.board, position));
  if (!line.empty()) parts.push_back(join(move_names(evidence.rules.board, line, notation), " "));
  return join(parts, ": ");
}

std::string tally_text(const std::vector<Judgement>& judgements) {
  std::vector<std::string> parts;
  for (const auto verdict :
       {ClaimVerdict::confirmed, ClaimVerdict::refuted, ClaimVerdict::untestable}) {
    parts.push_back(fmt::format("{} {}",
                                std::ranges::count(judgements, verdict, &Judgement::verdict),
                                verdict_name(verdict)));
  }
  return join(parts, ", ") + ".\n";
}

}  // namespace

Json claims_json(const std::vector<Judgement>& judgements, Notation notation) {
  Json claims = Json::array();
  for (const auto& [claim, verdict, all_evidence] : judgements) {
    Json evidence = Json::array();
    for (const Evidence& one : all_evidence) evidence.push_back(evidence_json(one, notation));
    claims.push_back({{"id", claim.id},
                      {"statement", claim.statement},
                      {"source", claim.source},
                      {"reading", claim.reading},
                      {"verdict", verdict_name(verdict)},
                      {"evidence", evidence}});
  }
  return {{"claims", claims}};
}

std::string claims_text(const std::vector<Judgement>& judgements, Notation notation) {
  std::string text;
  for (const auto& [claim, verdict, all_evidence] : judgements) {
    text += fmt::format("{}: {}\n", claim.id, claim.statement);
    if (!claim.source.empty()) text += fmt::format("  Source:  {}\n", claim.source);
    if (!claim.reading.empty()) text += fmt::format("  Reading: {}\n", claim.reading);
    text += fmt::format("  Verdict: {}\n", verdict_name(verdict));
    for (const Evidence& evidence : all_evidence) {
      const char* const mark = !evidence.holds ? "" : *evidence.holds ? "holds" : "FAILS";
      text += fmt::format("    {:<5} {}: {}\n", mark, rules_label(evidence.rules),
                          finding_text(evidence));
      if (const auto example = example_text(evidence, notation); !example.empty())
        text += fmt::format("          {}\n", example);
      text += fmt::format("          $ {}\n", evidence.command);
    }
    text += '\n';
  }
  return text + tally_text(judgements);
}

std::string claims_markdown(const std::vector<Judgement>& judgements, Notation notation) {
  std::string text = "# Claims\n\n" + tally_text(judgements);
  for (const auto& [claim, verdict, all_evidence] : judgements) {
    text += fmt::format("\n## {}\n\nStatement: {}\n\n", markdown_text(claim.id),
                        markdown_text(claim.statement));
    if (!claim.source.empty()) text += fmt::format("Source: {}\n\n", markdown_text(claim.source));
    if (!claim.reading.empty())
      text += fmt::format("Reading: {}\n\n", markdown_text(claim.reading));
    TextTable table({"Holds", "Finding", "Position and line", "Command"});
    for (const Evidence& evidence : all_evidence) {
      table.add({!evidence.holds   ? ""
                 : *evidence.holds ? "yes"
                                   : "no",
                 finding_text(evidence), example_text(evidence, notation), evidence.command});
    }
    text += fmt::format("Verdict: **{}**\n\n{}", verdict_name(verdict), table.markdown());
  }
  return text;
}

}  // namespace teeko
