#include "tools/api/grading.hpp"

#include <nlohmann/json.hpp>

#include "core/platform/parallel.hpp"
#include "core/platform/terminal.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/grade/command_channel.hpp"
#include "tools/features/grade/course_bot.hpp"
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

GradeSettings checked_settings(const OpenTable& table, const Request& request, std::size_t bots) {
  table.require_no_match("an exam");
  if (bots == 0 || bots > kMostBots) refuse("give from 1 to {} bots", kMostBots);
  return grade_settings_of(request);
}

Reports reports_of(const Grading& grading, Notation notation) {
  return {{grading_text(grading, notation), json_text(grading_json(grading, notation)),
           grading_svg(grading), grading_records(grading, notation), class_csv(grading)},
          class_pages(grading, notation)};
}

}  // namespace

Reports grade_functions(const OpenTable& table,
                        const std::vector<std::pair<std::string, py::function>>& functions,
                        const Request::Values& options) {
  GradeSettings settings = checked_settings(table, Request(options, ""), functions.size());
  settings.side_by_side = false;  // only the main thread can be interrupted
  std::vector<Bot> bots;
  bots.reserve(functions.size());
  for (const auto& [name, function] : functions)
    bots.push_back(function_bot(table, name, function));
  const py::gil_scoped_release unlocked;
  const Progress progress{no_notes, [](std::string_view) { check_signals(); }};
  return reports_of(grade_bots(table, std::move(bots), settings, progress), table.notation());
}

Reports grade_course_programs(const OpenTable& table,
                              const std::vector<std::pair<std::string, std::string>>& commands,
                              const Request::Values& options, bool show_progress) {
  const Request request(options, "--");
  const GradeSettings settings = checked_settings(table, request, commands.size());
  if (const auto threads = request.integer("threads", 1, kMostThreads))
    set_thread_count(static_cast<int>(*threads));
  const Progress shown = show_progress ? terminal_progress() : Progress{};
  Reports reports;
  run_interruptibly([&](const Progress& interruptible) {
    const auto notice_interrupt = [&] { interruptible.status(""); };
    std::vector<Bot> bots;
    bots.reserve(commands.size());
    for (const auto& [name, command] : commands) {
      bots.push_back(course_bot(printable(name), command_channel(command, notice_interrupt),
                                table.game(), settings.timeout_seconds));
    }
    const auto status = [&](std::string_view text) {
      notice_interrupt();
      shown.status(text);
    };
    reports = reports_of(grade_bots(table, std::move(bots), settings, {shown.note, status}),
                         table.notation());
  });
  return reports;
}

}  // namespace teeko::python
