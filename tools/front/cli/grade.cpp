#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/api/grading.hpp"
#include "tools/features/grade/command_channel.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/report/output_file.hpp"

namespace teeko {
namespace {

ExitStatus run_grade(const Call& call) {
  const std::string format = call.format({"text", "csv", "json"});
  const GradeSettings settings = grade_settings_of(call);
  std::vector<Bot> bots;
  for (const std::string& command : call.repeated()) {
    if (trim(command).empty()) refuse("--bot needs a command");
    bots.push_back(position_bot(printable(command), command_channel(command), call.rules().board,
                                call.notation(), settings.timeout_seconds));
  }
  if (bots.empty() || bots.size() > kMostBots)
    refuse("give --bot COMMAND, from 1 to {} times; see teeko grade --help", kMostBots);
  if (call.text("records") == "-") refuse("--records needs a file; standard output has the report");
  const auto records = call.output_file("records", "pgn");
  const std::optional<std::filesystem::path> reports = call.text("reports");
  if (reports) check_output_folder(*reports);

  const Grading grading = grade_bots(call.workshop().solution(call.rules()), std::move(bots),
                                     settings, call.progress());
  if (records) call.save(*records, grading_records(grading, call.notation()));
  if (reports) {
    for (const auto& [file, page] : class_pages(grading, call.notation()))
      call.save(*reports / file, page);
  }
  if (call.has("svg") && call.draw(grading_svg(grading))) return ExitStatus::success;
  print(format == "json"  ? json_text(grading_json(grading, call.notation())) + '\n'
        : format == "csv" ? class_csv(grading)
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
