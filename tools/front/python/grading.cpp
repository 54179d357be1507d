#include "tools/api/grading.hpp"

#include <nlohmann/json.hpp>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

py::object call(const py::function& function, const py::object& argument) {
  PyObject* const result =
      unless_python_ends([&] { return PyObject_CallOneArg(function.ptr(), argument.ptr()); });
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

/// `table` and `player` must outlive the bot.
Bot function_bot(const OpenTable& table, const FunctionPlayer& player) {
  const auto ask = [&](const Moment& moment) -> Utterance {
    const Locked lock;
    const auto [kind, text, seconds] =
        call(std::get<1>(player), py::cast(format_position(table.board(), moment.position)))
            .cast<std::tuple<std::string, std::string, double>>();
    if (kind == "move") return {text, std::nullopt, seconds};
    if (kind == "no move") return no_move(printable(text));
    return {"", Fault{kind == "late" ? FaultKind::late : FaultKind::crashed, printable(text)}};
  };
  const auto foresee = [&](std::span<const Position> positions) {
    const Locked lock;
    py::list texts;
    for (const Position& position : positions)
      texts.append(format_position(table.board(), position));
    call(std::get<2>(player), texts);
  };
  return {.name = printable(std::get<0>(player)),
          .notation = table.notation(),
          .ask = ask,
          .foresee = foresee};
}

}  // namespace

Reports grade_functions(const OpenTable& table, const std::vector<FunctionPlayer>& functions,
                        const Request::Values& options) {
  table.require_no_match("an exam");
  if (functions.empty() || functions.size() > kMostBots)
    refuse("give from 1 to {} bots", kMostBots);
  GradeSettings settings = grade_settings_of(Request(options));
  settings.side_by_side = false;  // only the main thread can be interrupted
  settings.how_to_choose = [](const OtherRules& other) {
    return fmt::format(R"(give rules="{}")", rules_label(other.rules));
  };
  std::vector<Bot> bots;
  bots.reserve(functions.size());
  for (const FunctionPlayer& player : functions) bots.push_back(function_bot(table, player));
  const Unlocked unlocked;
  const Progress progress{no_notes, [](std::string_view) { check_signals(); }};
  const Grading grading = grade_bots(table, std::move(bots), settings, progress);
  const Notation notation = table.notation();
  return {{grading_text(grading, notation), json_text(grading_json(grading, notation)),
           grading_svg(grading), grading_records(grading, notation), class_csv(grading)},
          class_pages(grading, notation)};
}

}  // namespace teeko::python
