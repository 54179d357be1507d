#include "tools/features/grade/grade_report.hpp"

#include <algorithm>
#include <numeric>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/grade/verdict.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kFailuresShown = 3;
constexpr std::size_t kFaultsShown = 5;

std::string count_text(const Tally& tally) {
  return tally.asked == 0 ? "-" : fmt::format("{} of {}", tally.right, tally.asked);
}

std::string share_text(const Tally& tally) {
  if (tally.asked == 0) return "";
  return fmt::format("{:3.0f}% ({:.0f}-{:.0f})", 100 * tally.share(), 100 * tally.interval().first,
                     100 * tally.interval().second);
}

std::string standing_text(BoutStanding standing) {
  return fmt::format("{}-{}-{}", standing.wins, standing.draws, standing.losses);
}

std::string depths_text(const Marks& marks) {
  TextTable table({"plies>", "wins found>", "", "plies>", "draws saved>", ""});
  auto by_plies = marks.by_plies;
  for (int plies = 1; plies <= marks.by_plies.rbegin()->first; plies += 2) {
    std::vector<std::string> row;
    for (const int depth : {plies, plies + 1}) {
      if (depth > kDeepestQuestion) break;
      row.insert(row.end(),
                 {std::to_string(depth), count_text(by_plies[depth]), share_text(by_plies[depth])});
    }
    table.add(row);
  }
  return table.text() +
         "  A draw is saved if the bot avoids a loss in that many plies. Brackets give 95% "
         "intervals.\n";
}

std::string figures_text(const Marks& marks) {
  TextTable table({"figure", "completed>", "blocked>"});
  bool any = false;
  for (const auto& [figure, tallies] : marks.by_figure) {
    const auto& [completed, blocked] = tallies;
    if (completed.right == completed.asked && blocked.right == blocked.asked) continue;
    table.add({figure.name, count_text(completed), count_text(blocked)});
    any = true;
  }
  return any ? "\nFigures that it overlooked:\n" + table.text() : "";
}

std::string levels_text(const Grade& grade) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < levels().size(); ++i) {
    const BoutStanding standing = grade.against_levels[i];
    if (standing.wins + standing.draws + standing.losses > 0)
      parts.push_back(fmt::format("{} {}", levels()[i].name, standing_text(standing)));
  }
  return parts.empty()
             ? ""
             : fmt::format("\nGames with both colours, won-drawn-lost:\n  {}\n", join(parts, ", "));
}

std::string faults_text(Board board, const Conduct& conduct) {
  if (conduct.faults.empty()) return "";
  std::string text = fmt::format("\nFaults: {}\n", conduct.faults.size());
  for (std::size_t i = 0; i < std::min(kFaultsShown, conduct.faults.size()); ++i) {
    const auto& [position, fault] = conduct.faults[i];
    text += fmt::format("  {}  {}: {}\n", format_position(board, position), fault_name(fault.kind),
                        fault.cause);
  }
  return text;
}

std::string failures_text(const Solution& solution, const Marks& marks, Notation notation) {
  const Board board = solution.board();
  std::string text;
  std::size_t shown = 0;
  for (const auto& [question, reply] : marks.failures) {
    if (!reply.move || shown++ >= kFailuresShown) continue;
    const Position& position = question.position;
    const auto value_of = [&](Move move) {
      return format_value(solution.rules(), solution.value(position.after(move)).before());
    };
    text += fmt::format("\n{}\n{}  It played {}, a {}. Right is {}, a {}.\n",
                        format_position(board, position), format_diagram(board, position, notation),
                        format_move(board, *reply.move, notation), value_of(*reply.move),
                        join(move_names(board, question.right, notation), " or "),
                        value_of(question.right.front()));
  }
  return text.empty() ? "" : "\nThe simplest positions that it got wrong:\n" + text;
}

std::string grade_text(const Solution& solution, const Grade& grade, Notation notation) {
  const Marks& marks = grade.marks;
  std::string text = fmt::format("{}\n\nBot:   {}\nRules: {}\n", plain_verdict(grade), grade.name,
                                 rules_heading(solution.game()));
  if (!grade.likelier_variants.empty()) {
    text += fmt::format("       It may be playing for other figures. Try --variant {}.\n",
                        join(grade.likelier_variants, " or "));
  }
  text += fmt::format(
      "Exam:  {} right, {}; random moves would get {:.0f}.\n       Placement {}, movement {}.\n",
      count_text(marks.total), trim(share_text(marks.total)), marks.total.right_by_chance,
      count_text(marks.placement), count_text(marks.movement));
  if (grade.conduct.seconds.empty()) return text + faults_text(solution.board(), grade.conduct);
  const auto [median, longest] = move_seconds(grade.conduct);
  text += fmt::format("Time:  {:.1f} ms for the median move, and {:.1f} ms for the longest.\n\n",
                      1000 * median, 1000 * longest);
  return text + depths_text(marks) + figures_text(marks) + levels_text(grade) +
         faults_text(solution.board(), grade.conduct) + failures_text(solution, marks, notation);
}

/// The best exam first.
std::string ranking_text(const std::vector<Grade>& grades) {
  std::vector<std::size_t> order(grades.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t i) { return grades[i].marks.total.right; });
  std::vector<std::string> headings{">", "exam", "sees>", "faults>"};
  for (std::size_t place = 1; place <= order.size(); ++place)
    headings.push_back(fmt::format("v {}>", place));
  headings.emplace_back("bot");
  TextTable table(headings);
  std::string verdicts;
  for (std::size_t place = 1; place <= order.size(); ++place) {
    const Grade& grade = grades[order[place - 1]];
    std::vector row{std::to_string(place), share_text(grade.marks.total),
                    std::to_string(grade.marks.sees_plies()),
                    std::to_string(grade.conduct.faults.size())};
    for (const std::size_t rival : order)
      row.push_back(&grades[rival] == &grade ? "" : standing_text(grade.against_bots[rival]));
    row.push_back(grade.name);
    table.add(row);
    verdicts += fmt::format("{}. {}: {}\n", place, grade.name, plain_verdict(grade));
  }
  return fmt::format(
      "{}\n{}  Sees is the depth in plies to which it found every win. Games are won-drawn-lost.\n",
      verdicts, table.text());
}

}  // namespace

const char* fault_name(FaultKind kind) {
  static constexpr std::array kNames{"illegal", "late", "crashed", "flooded"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::pair<double, double> move_seconds(const Conduct& conduct) {
  std::vector<double> seconds = conduct.seconds;
  if (seconds.empty()) return {0, 0};
  std::ranges::sort(seconds);
  return {seconds[seconds.size() / 2], seconds.back()};
}

std::string grading_text(const Grading& grading, Notation notation) {
  std::vector<std::string> parts;
  if (grading.grades.size() > 1) parts.push_back(ranking_text(grading.grades));
  for (const Grade& grade : grading.grades)
    parts.push_back(grade_text(grading.solution, grade, notation));
  return join(parts, '\n' + std::string(80, '-') + '\n');
}

std::string grading_records(const Grading& grading, Notation notation) {
  std::string text;
  for (GameRecord record : grading.games) {
    record.notation = notation;
    text += format_record(record);
  }
  return text;
}

}  // namespace teeko
