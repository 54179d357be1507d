#include "tools/features/claims/claims_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

const char* verdict_name(ClaimVerdict verdict) {
  return verdict == ClaimVerdict::confirmed ? "confirmed"
         : verdict == ClaimVerdict::refuted ? "refuted"
                                            : "untestable";
}

/// Nobody asserted a question, so it is answered, not confirmed or refuted.
const char* verdict_word(ClaimKind kind, ClaimVerdict verdict) {
  if (kind != ClaimKind::question || verdict == ClaimVerdict::untestable)
    return verdict_name(verdict);
  return verdict == ClaimVerdict::confirmed ? "yes" : "no";
}

Json criterion_json(const Criterion& criterion) {
  Json object = Json::object();
  if (!criterion.result.empty()) object["result"] = criterion.result;
  if (criterion.plies) object["plies"] = *criterion.plies;
  if (criterion.points) object["points"] = *criterion.points;
  for (const auto& [limit, amount] : criterion.limits) object[limit] = amount;
  return object;
}

Json evidence_json(const Evidence& evidence, Notation notation) {
  Json object = object_naming(evidence.rules);
  object.update({{"options", options_json(evidence.rules)},
                 {"holds", evidence.holds ? Json(*evidence.holds) : Json()},
                 {"finding", evidence.finding}});
  if (evidence.holds) {
    object["claimed"] = evidence.claimed;
    object["criterion"] = criterion_json(evidence.criterion);
  }
  if (!evidence.measure.empty()) object["measure"] = evidence.measure;
  if (!evidence.players.empty()) object["players"] = evidence.players;
  if (evidence.pieces) object["pieces"] = *evidence.pieces;
  if (evidence.amount) object["amount"] = *evidence.amount;
  if (evidence.example) object.update(example_json(evidence.rules, *evidence.example, notation));
  object["command"] = evidence.command;
  if (!evidence.prove.empty()) object["prove"] = evidence.prove;
  return object;
}

std::string finding_text(ClaimKind kind, const Evidence& evidence) {
  return evidence.holds == false
             ? fmt::format("{} ({}: {})", evidence.finding,
                           kind == ClaimKind::question ? "a yes needs" : "claimed",
                           evidence.claimed)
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

/// The claims of one kind.
struct ClaimGroup {
  ClaimKind kind;
  std::vector<Judgement> judgements;

  bool asks() const { return kind == ClaimKind::question; }

  /// Such as "Our own questions: 3 yes, 5 no".
  std::string heading() const {
    static constexpr std::array kTitles{"What Scarne is reported to have said",
                                        "What others have published", "Our own questions",
                                        "Your claims"};
    std::vector<std::string> parts;
    for (const auto verdict :
         {ClaimVerdict::confirmed, ClaimVerdict::refuted, ClaimVerdict::untestable}) {
      if (const auto count = std::ranges::count(judgements, verdict, &Judgement::verdict))
        parts.push_back(fmt::format("{} {}", count, verdict_word(kind, verdict)));
    }
    return fmt::format("{}: {}", kTitles.at(static_cast<std::size_t>(kind)), join(parts, ", "));
  }

  TextTable summary() const {
    TextTable table({asks() ? "answer" : "verdict", "id", asks() ? "question" : "statement"});
    for (const auto& [claim, verdict, evidence] : judgements)
      table.add({verdict_word(kind, verdict), claim.id, claim.statement});
    return table;
  }
};

std::vector<ClaimGroup> by_kind(const std::vector<Judgement>& judgements) {
  std::vector<ClaimGroup> groups;
  for (std::size_t number = 0; number < kClaimKinds.size(); ++number) {
    ClaimGroup group{static_cast<ClaimKind>(number), {}};
    std::ranges::copy_if(judgements, std::back_inserter(group.judgements),
                         [&](const Judgement& one) { return one.claim.kind == group.kind; });
    if (!group.judgements.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

std::string judgement_text(const ClaimGroup& group, const Judgement& judgement, Notation notation) {
  const auto& [claim, verdict, all_evidence] = judgement;
  std::string text = fmt::format("\n{}: {}\n", claim.id, claim.statement);
  if (!claim.source.empty()) text += fmt::format("  Source:  {}\n", claim.source);
  if (!claim.reading.empty()) text += fmt::format("  Reading: {}\n", claim.reading);
  text += fmt::format("  {} {}\n",
                      group.asks() ? "Answer: " : "Verdict:", verdict_word(claim.kind, verdict));
  const std::array marks = group.asks() ? std::array{"no", "yes"} : std::array{"FAILS", "holds"};
  for (const Evidence& evidence : all_evidence) {
    text += fmt::format("    {:<5} {}: {}\n", evidence.holds ? marks[*evidence.holds ? 1 : 0] : "",
                        rules_label(evidence.rules), finding_text(claim.kind, evidence));
    if (const auto example = example_text(evidence, notation); !example.empty())
      text += fmt::format("          {}\n", example);
    text += fmt::format("          $ {}\n", evidence.command);
    if (!evidence.prove.empty()) text += fmt::format("          $ {}\n", evidence.prove);
  }
  return text;
}

std::string judgement_markdown(const ClaimGroup& group, const Judgement& judgement,
                               Notation notation) {
  const auto& [claim, verdict, all_evidence] = judgement;
  std::string text =
      fmt::format("\n## {}\n\n{}: {}\n\n", markdown_text(claim.id),
                  group.asks() ? "Question" : "Statement", markdown_text(claim.statement));
  if (!claim.source.empty()) text += fmt::format("Source: {}\n\n", markdown_text(claim.source));
  if (!claim.reading.empty()) text += fmt::format("Reading: {}\n\n", markdown_text(claim.reading));
  TextTable table({"Holds", "Finding", "Position and line", "Command", "Certificate"});
  for (const Evidence& evidence : all_evidence) {
    table.add({!evidence.holds   ? ""
               : *evidence.holds ? "yes"
                                 : "no",
               finding_text(claim.kind, evidence), example_text(evidence, notation),
               evidence.command, evidence.prove});
  }
  return text + fmt::format("{}: **{}**\n\n{}", group.asks() ? "Answer" : "Verdict",
                            verdict_word(claim.kind, verdict), table.markdown());
}

}  // namespace

Json claim_json(const Claim& claim) {
  return {{"id", claim.id},
          {"kind", kClaimKinds.at(static_cast<std::size_t>(claim.kind))},
          {"statement", claim.statement},
          {"source", claim.source},
          {"reading", claim.reading}};
}

Json claims_json(const std::vector<Judgement>& judgements, Notation notation) {
  Json claims = Json::array();
  for (const auto& [claim, verdict, all_evidence] : judgements) {
    Json evidence = Json::array();
    for (const Evidence& one : all_evidence) evidence.push_back(evidence_json(one, notation));
    claims.push_back(claim_json(claim));
    claims.back().update({{"verdict", verdict_name(verdict)}, {"evidence", evidence}});
    if (claim.kind == ClaimKind::question)
      claims.back()["answer"] = verdict_word(claim.kind, verdict);
  }
  Json object = {{"claims", claims}};
  add_version(object);
  return object;
}

std::string claims_text(const std::vector<Judgement>& judgements, Notation notation) {
  std::vector<std::string> summaries;
  std::string details;
  for (const ClaimGroup& group : by_kind(judgements)) {
    summaries.push_back(fmt::format("{}\n{}", group.heading(), group.summary().text()));
    for (const Judgement& judgement : group.judgements)
      details += judgement_text(group, judgement, notation);
  }
  return join(summaries, "\n") + details;
}

std::string claims_markdown(const std::vector<Judgement>& judgements, Notation notation) {
  std::string summaries = "# Claims\n";
  std::string details;
  for (const ClaimGroup& group : by_kind(judgements)) {
    summaries += fmt::format("\n{}.\n\n{}", group.heading(), group.summary().markdown());
    for (const Judgement& judgement : group.judgements)
      details += judgement_markdown(group, judgement, notation);
  }
  return summaries + details;
}

}  // namespace teeko
