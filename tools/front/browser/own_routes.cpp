#include "tools/front/browser/own_routes.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/api/grading.hpp"
#include "tools/features/grade/course_bot.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/features/verify/proof_report.hpp"
#include "tools/front/browser/host.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLongestCrash = 200;

/// The host replies with a `line` and the `seconds` that it took, or with why Python `crashed`, or
/// with neither if the time ran out.
Utterance exchange_with_host(const std::string& line, double timeout_seconds) {
  const Json reply = ask_host({{"line", line}, {"seconds", timeout_seconds}});
  if (reply.contains("line"))
    return {reply["line"].get<std::string>(), std::nullopt, reply["seconds"].get<double>()};
  if (reply.contains("crashed"))
    return {"", Fault{FaultKind::crashed,
                      "it stopped Python: " +
                          printable(cut_short(reply.value("crashed", ""), kLongestCrash))}};
  return {"", Fault{FaultKind::late, fmt::format("no answer came in {} s", timeout_seconds)}};
}

Json grade_answer(const Request& request, Workshop& workshop) {
  GradeSettings settings = grade_settings_of(request);
  settings.how_to_choose = [&](const OtherRules& other) {
    const auto control = [&](const char* name) { return excerpt(request.text(name).value_or("")); };
    return other.is_variant
               ? fmt::format("choose {} in the menu {}", other.rules.variant, control("menu"))
               : fmt::format(
                     "tick or draw just those in the tab {}, press {}, and then choose those rules "
                     "in the menu {}",
                     control("tab"), control("button"), control("menu"));
  };
  const Solution solution = workshop.solution(workshop.game(request.rule_settings()));
  solution.table().unpack();  // or setting the exam takes ten times as long
  const LineChannel channel{exchange_with_host,
                            [] {
                              ask_host({{"close", true}});
                            },
                            [&](const Position& position) {
                              ask_host({{"position", format_position(solution.board(), position)}});
                            }};
  const Bot bot = course_bot(printable(request.text("name").value_or("")), channel, solution.game(),
                             settings.timeout_seconds);
  const Grading grading = grade_bots(solution, {bot}, settings, workshop.store().progress());
  Json object = grading_json(grading, request.notation());
  object.update(Json(object["bots"][0]));
  object.erase("bots");
  object["text"] = grading_text(grading, request.notation());
  return object;
}

Json grade_settings_answer(const Request& request, Workshop& /*workshop*/) {
  const GradeSettings settings = grade_settings_of(request);
  return {{"variant", kCourseVariant},
          {"questions", settings.questions},
          {"games", settings.bouts.rounds},
          {"timeout", settings.timeout_seconds}};
}

Json verify_answer(const Request& request, Workshop& workshop) {
  const Solution solution = workshop.solution(workshop.game(request.rule_settings()));
  return proofs_json({{solution.rules(), verify(solution.table()), ""}});
}

}  // namespace

std::vector<Route> own_routes() {
  return {
      {.name = "grade",
       .summary =
           "The host's course program, as one of the `bots` of `grade --json`, with its `text`.",
       .parameters = grade_parameters() +
                     Parameters{{"name", "FILE", "what to call it"},
                                {"menu", "LABEL", "the control that picks the rules, for advice"},
                                {"tab", "LABEL", "the one that has the figures"},
                                {"button", "LABEL", "the one that solves with them"}},
       .answer = grade_answer},
      {.name = "grade-settings",
       .summary = "`grade`'s usual variant, and its numbers as it reads them.",
       .parameters = grade_parameters(),
       .answer = grade_settings_answer},
      {.name = "verify",
       .summary = "The proof of a table with its digest, as `teeko verify --json`.",
       .answer = verify_answer},
  };
}

}  // namespace teeko
