#include "tools/api/grading.hpp"

#include <nlohmann/json.hpp>

#include "core/platform/terminal.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

/// `function` must outlive the bot.
Bot function_bot(const py::function& function, Notation notation) {
  return {"", notation, [&function](const std::string& position) -> Utterance {
            const py::gil_scoped_acquire lock;
            const auto [move, fault, cause] = function(position).cast<std::array<std::string, 3>>();
            if (fault.empty()) return {move};
            return {"", Fault{fault == "late" ? FaultKind::late : FaultKind::crashed,
                              printable(cause)}};
          }};
}

}  // namespace

std::array<std::string, 4> grade(const OpenTable& table, const std::vector<GivenBot>& given,
                                 const Request::Values& options, const std::string& prefix,
                                 bool show_progress) {
  table.require_no_match("an exam");
  const GradeSettings settings = grade_settings_of(Request(options, prefix));
  if (given.empty() || given.size() > kMostBots) refuse("give from 1 to {} bots", kMostBots);
  std::vector<Bot> bots;
  for (const auto& [name, bot] : given) {
    // The commands are the package's own, and write the usual notation.
    const auto* const command = std::get_if<std::string>(&bot);
    bots.push_back(command != nullptr
                       ? command_bot(*command, {}, settings.timeout_seconds, check_signals)
                       : function_bot(std::get<py::function>(bot), table.notation()));
    bots.back().name = printable(name);
  }
  const py::gil_scoped_release unlocked;
  const Progress shown = show_progress ? terminal_progress() : Progress{};
  const auto status = [&](std::string_view text) {
    check_signals();
    shown.status(text);
  };
  const Grading grading = grade_bots(table, std::move(bots), settings, {shown.note, status});
  return {grading_text(grading, table.notation()),
          json_text(grading_json(grading, table.notation())), grading_svg(grading),
          grading_records(grading, table.notation())};
}

}  // namespace teeko::python
