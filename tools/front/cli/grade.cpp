#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/api/grading.hpp"
#include "tools/features/grade/command_channel.hpp"
#include "tools/features/grade/course_bot.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/front/cli/companion.hpp"
#include "tools/report/output_file.hpp"

namespace teeko {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) c == '\'' ? word += R"('\'')" : word += c;
  return word + '\'';
}

/// The order of a set of strings may pick the move, so it is the same on each run.
std::string course_command(const std::filesystem::path& file) {
  return fmt::format(R"(PYTHONHASHSEED=0 exec "${{TEEKO_PYTHON:-python3}}" -B {} {})",
                     shell_word(companion_path("_course.py").string()),
                     shell_word(std::filesystem::absolute(file).string()));
}

Rules rules_to_grade(const Call& call) {
  if (call.operands().empty() || call.has("variant")) return call.rules();
  if (!call.repeated().empty())
    refuse("files are graded under {} by default, and --bot under base; give --variant",
           kCourseVariant);
  return call.with("variant", kCourseVariant).rules();
}

ExitStatus run_grade(const Call& call) {
  const std::string format = call.format();
  const GradeSettings settings = grade_settings_of(call);
  const SharedGame game = share_game(rules_to_grade(call));
  std::vector<Bot> bots;
  for (const std::string& file : call.operands()) {
    if (file.empty()) refuse("the name of a file to grade is empty");
    call.protect(file);
    bots.push_back(course_bot(printable(file), command_channel(course_command(file)), *game,
                              settings.timeout_seconds));
  }
  for (const std::string& command : call.repeated()) {
    if (trim(command).empty()) refuse("--bot needs a command");
    bots.push_back(position_bot(printable(command), command_channel(command), game->board(),
                                call.notation(), settings.timeout_seconds));
  }
  if (bots.empty() || bots.size() > kMostBots)
    refuse("give from 1 to {} programs, each as a Python file or as --bot COMMAND", kMostBots);
  if (call.text("records") == "-") refuse("--records needs a file; standard output has the report");
  const auto records = call.output_file("records", "pgn");
  const std::optional<std::filesystem::path> reports = call.text("reports");
  if (reports) check_output_folder(*reports);

  const Grading grading =
      grade_bots(call.workshop().solution(game), std::move(bots), settings, call.progress());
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
      grade_parameters() +
      Parameters{{"svg", "[FILE]", "draw the share right by depth"},
                 {"records", "FILE", "save the games"},
                 {"reports", "DIR", "write a page for each bot into this folder"}} +
      format_flags();
  Command command{
      "grade",
      "[FILE.py...]",
      "measure programs against the table (for files the default variant is scarne-standard)",
      options,
      {"grade data/game.py --questions 1", "grade --bot \"teeko bot --level easy\"",
       "grade --bot \"teeko bot --level medium\" --bot \"teeko bot --level hard\" "
       "--records games.pgn"},
      run_grade};
  command.repeated_option = "bot";
  return command;
}

}  // namespace teeko
