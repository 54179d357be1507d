#include "tools/api/grading.hpp"

#include <nlohmann/json.hpp>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

/// `table` and `function` must outlive the bot.
Bot function_bot(const OpenTable& table, const std::string& name, const py::function& function) {
  return {
      printable(name), table.notation(), [&](const Moment& moment) -> Utterance {
        const py::gil_scoped_acquire lock;
        const auto [kind, text] = function(format_position(table.board(), moment.position))
                                      .cast<std::array<std::string, 2>>();
        if (kind == "move") return {text};
        if (kind == "no move") return no_move(printable(text));
        return {"", Fault{kind == "late" ? FaultKind::late : FaultKind::crashed, printable(text)}};
      }};
}

}  // namespace

Reports grade_functions(const OpenTable& table,
                        const std::vector<std::pair<std::string, py::function>>& functions,
                        const Request::Values& options) {
  table.require_no_match("an exam");
  if (functions.empty() || functions.size() > kMostBots)
    refuse("give from 1 to {} bots", kMostBots);
  GradeSettings settings = grade_settings_of(Request(options));
  settings.side_by_side = false;  // only the main thread can be interrupted
  std::vector<Bot> bots;
  bots.reserve(functions.size());
  for (const auto& [name, function] : functions)
    bots.push_back(function_bot(table, name, function));
  const py::gil_scoped_release unlocked;
  const Progress progress{no_notes, [](std::string_view) { check_signals(); }};
  const Grading grading = grade_bots(table, std::move(bots), settings, progress);
  const Notation notation = table.notation();
  return {{grading_text(grading, notation), json_text(grading_json(grading, notation)),
           grading_svg(grading), grading_records(grading, notation), class_csv(grading)},
          class_pages(grading, notation)};
}

}  // namespace teeko::python
