#include "tools/features/grade/grade_report.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/grade/verdict.hpp"
#include "tools/report/record_text.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostPagesShown = 3;
constexpr std::size_t kFailuresShown = 3;
constexpr std::size_t kFaultsShown = 5;
constexpr std::size_t kPlacesShown = 8;

std::string standing_text(Results standing) {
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
  if (marks.blind_spots(&FigureTallies::completed).empty() &&
      marks.blind_spots(&FigureTallies::blocked).empty())
    return "";
  TextTable table({"figure", "completed>", "blocked>"});
  for (const auto& [figure, tallies] : marks.by_figure)
    table.add({figure.spoken, count_text(tallies.completed), count_text(tallies.blocked)});
  return "\nThe wins in 1 ply and the threats, by figure:\n" + table.text();
}

/// Most places touch some edge. It says something only if those that are missed are just the ones
/// along certain edges, as when a loop ends too soon. One of those may have been right by luck.
bool follow_edges(Board board, std::span<const Figure* const> missed,
                  std::span<const Figure* const> all) {
  for (unsigned edges = 1; edges < 16 && missed.size() > 1; ++edges) {
    const auto touches = [&](const Figure* one) { return (edges_of(board, *one) & edges) != 0; };
    const auto along = std::ranges::count_if(all, touches);
    if (std::ranges::all_of(missed, touches) && along < std::ssize(all) &&
        along <= std::ssize(missed) + (missed.size() > 3 ? 1 : 0))
      return true;
  }
  return false;
}

/// By kind, such as "2x2 square: 7 of its 16 places", and then where.
std::string places_text(const Game& game, const FigureCheck& check, Notation notation) {
  if (check.missed.empty()) return "";
  std::map<std::string, std::vector<const Figure*>> missed;
  for (const Figure* figure : check.missed)
    missed[figure_name(game.rules(), *figure).spoken].push_back(figure);
  std::string text =
      "\nPlaces in which it completes a figure less often than elsewhere, beyond chance:\n";
  for (const auto& [kind, places] : missed) {
    std::vector<const Figure*> all;
    for (const Figure& figure : game.figures()) {
      if (figure_name(game.rules(), figure).spoken == kind) all.push_back(&figure);
    }
    const bool edge_tells = follow_edges(game.board(), places, all);
    text += fmt::format("  {}: {} of its {} places{}\n", kind, places.size(), all.size(),
                        edge_tells ? ", and they lie at an edge" : "");
    if (places.size() == all.size()) continue;
    for (const Figure* figure : std::span(places).first(std::min(places.size(), kPlacesShown)))
      text += fmt::format("    {}\n", join(cell_names(game.board(), figure->cells, notation), " "));
    if (places.size() > kPlacesShown) text += "    ...\n";
  }
  return text;
}

std::string games_text(const Grade& grade) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < levels().size(); ++i) {
    const Results standing = grade.against_levels[i].total();
    if (standing.games() > 0)
      parts.push_back(fmt::format("{} {}", levels()[i].name, standing_text(standing)));
  }
  if (parts.empty()) return "";
  std::string text =
      fmt::format("\nGames with both colours, won-drawn-lost:\n  {}\n", join(parts, ", "));
  if (const Results rivals = sum_of(grade.against_bots); rivals.games() > 0)
    text += fmt::format("  the other bots {}\n", standing_text(rivals));
  return text;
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

}  // namespace

std::string share_text(const Tally& tally) {
  if (tally.asked == 0) return "";
  return fmt::format("{:3.0f}% ({:.0f}-{:.0f})", 100 * tally.share(), 100 * tally.interval().first,
                     100 * tally.interval().second);
}

std::string grade_text(const Solution& solution, const Grade& grade, Notation notation) {
  const Marks& marks = grade.marks;
  std::string text = fmt::format("{}\n\nBot:   {}\nRules: {}\n", plain_verdict(grade), grade.name,
                                 rules_heading(solution.game()));
  for (const std::string& remark : remarks_on(grade)) text += wrapped(remark, "Note:  ");
  if (marks.total.asked == 0) return text;
  text += fmt::format(
      "Exam:  {} right, {}; random moves would get {:.0f}.\n       Placement {}, movement {}.\n",
      count_text(marks.total), trim(share_text(marks.total)), marks.total.right_by_chance,
      count_text(marks.placement), count_text(marks.movement));
  if (grade.conduct.seconds.empty()) return text + faults_text(solution.board(), grade.conduct);
  const auto [median, longest] = move_seconds(grade.conduct);
  text += fmt::format("Time:  {:.1f} ms for the median move, and {:.1f} ms for the longest.\n\n",
                      1000 * median, 1000 * longest);
  return text + depths_text(marks) + figures_text(marks) +
         places_text(solution.game(), grade.figures, notation) + games_text(grade) +
         faults_text(solution.board(), grade.conduct) + failures_text(solution, marks, notation);
}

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
  if (grading.grades.size() > 1) parts.push_back(class_text(grading));
  if (grading.grades.size() <= kMostPagesShown) {
    for (const Grade& grade : grading.grades)
      parts.push_back(grade_text(grading.solution, grade, notation));
  }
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
