#include <nlohmann/json.hpp>

#include "core/platform/atomic_file.hpp"
#include "core/support/text.hpp"
#include "tools/api/grading.hpp"
#include "tools/features/grade/command_channel.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/front/encoding.hpp"

namespace teeko {
namespace {

LineChannel decoding(const LineChannel& channel) {
  const auto exchange = [channel](const std::string& line, double timeout_seconds) {
    const Utterance said = channel.exchange(line, timeout_seconds);
    return Utterance{decoded(said.text), said.fault};
  };
  return {exchange, channel.close};
}

ExitStatus run_grade(const Call& call) {
  const std::string format = call.format({"text", "csv", "json"});
  const GradeSettings settings = grade_settings_of(call);
  std::vector<Bot> bots;
  for (const std::string& command : call.repeated()) {
    if (trim(command).empty()) refuse("--bot needs a command");
    bots.push_back(position_bot(printable(command), decoding(command_channel(command)),
                                call.rules().board, call.notation(), settings.timeout_seconds));
  }
  if (bots.empty() || bots.size() > kMostBots)
    refuse("give --bot COMMAND, from 1 to {} times; see teeko grade --help", kMostBots);
  if (call.text("records") == "-") refuse("--records needs a file; standard output has the report");
  // Opened first, so that a wrong path does not cost a long run.
  std::optional<AtomicFile> records;
  std::optional<AtomicFile> chart;
  if (const auto path = call.output_file("records", "pgn")) records.emplace(*path);
  if (const auto path = call.text("svg"); path && !path->empty() && *path != "-")
    chart.emplace(*path);
  const std::optional<std::filesystem::path> reports = call.text("reports");
  if (std::error_code fault;
      reports && !std::filesystem::create_directories(*reports, fault) && fault)
    throw std::system_error(fault, "cannot make the folder " + printable(reports->string()));

  const Grading grading = grade_bots(call.workshop().solution(call.rules()), std::move(bots),
                                     settings, call.progress());
  const auto save = [](AtomicFile& file, const std::string& text) {
    file.write(text);
    file.commit();
  };
  if (records) save(*records, grading_records(grading, call.notation()));
  if (chart) save(*chart, grading_svg(grading));
  if (reports) {
    for (const auto& [file, page] : class_pages(grading, call.notation()))
      write_file(*reports / file, page);
  }
  print(call.has("svg") && !chart ? grading_svg(grading)
        : format == "json"        ? json_text(grading_json(grading, call.notation())) + '\n'
        : format == "csv"         ? class_csv(grading)
                                  : grading_text(grading, call.notation()));
  return ExitStatus::success;
}

}  // namespace

Command grade_command() {
  const Parameters options =
      Parameters{
          {"bot", "COMMAND", "reads a position a line, and writes a move a line; may come again"}} +
      grade_parameters() + grade_file_parameters() + csv_flags();
  Command command{"grade",
                  "",
                  "measure a program against the table",
                  options,
                  {"grade --bot \"teeko bot --level easy\"",
                   "grade --bot \"teeko bot --level medium\" --bot \"teeko bot --level hard\" "
                   "--records games.pgn"},
                  run_grade};
  command.repeated_option = "bot";
  return command;
}

}  // namespace teeko
