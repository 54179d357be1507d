#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

#include "core/support/text.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/features/grade/verdict.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kWidestName = 30;
constexpr std::size_t kLongestFileName = 100;

/// The names without the folders that they all start with.
std::vector<std::string> short_names(const std::vector<Grade>& grades) {
  std::string_view shared = grades.front().name;
  for (const Grade& grade : grades)
    shared = {shared.begin(), std::ranges::mismatch(shared, grade.name).in1};
  const std::size_t start = shared.rfind('/') + 1;
  std::vector<std::string> names;
  names.reserve(grades.size());
  for (const Grade& grade : grades) names.push_back(grade.name.substr(start));
  return names;
}

/// Names differ at their starts or their ends more often than in between.
std::string fitted(const std::string& name) {
  if (name.size() <= kWidestName) return name;
  return fmt::format("{}..{}", cut_short(name, kWidestName / 2 - 1),
                     name.substr(cut_short(name, name.size() - kWidestName / 2 + 4).size()));
}

/// By rank, and then by the games and the exam.
std::vector<std::size_t> order_of(const std::vector<Grade>& grades) {
  std::vector<std::size_t> order(grades.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    const Grade& grade = grades[i];
    return std::tuple(!grade.loaded(), !grade.rank, grade.rank,
                      -sum_of(grade.against_bots).points(), -grade.marks.total.share());
  });
  return order;
}

std::vector<std::string> row_of(const Grade& grade, const std::vector<Grade>& grades) {
  if (!grade.loaded()) return {"- ", "not loaded", "", "", ""};
  const bool tied = std::ranges::count(grades, grade.rank, &Grade::rank) > 1;
  const Results games = sum_of(grade.against_bots);
  return {grade.rank ? fmt::format("{}{}", *grade.rank, tied ? '=' : ' ') : "- ",
          share_text(grade.marks.total), std::to_string(grade.marks.sees_plies()),
          std::to_string(grade.conduct.faults.size()),
          games.games() == 0 ? "-" : fmt::format("{:g} of {}", games.points(), games.games())};
}

}  // namespace

std::string class_text(const Grading& grading) {
  const std::vector<Grade>& grades = grading.grades;
  const std::vector<std::string> names = short_names(grades);
  TextTable table({"rank>", "exam", "sees>", "faults>", "points>", "bot"});
  std::string notes;
  for (const std::size_t i : order_of(grades)) {
    std::vector row = row_of(grades[i], grades);
    row.push_back(fitted(names[i]));
    table.add(row);
    std::vector remarks = remarks_on(grades[i]);
    if (!grades[i].loaded() || grades[i].marks.unasked() > 0) remarks = {plain_verdict(grades[i])};
    if (!remarks.empty()) notes += wrapped(names[i] + ": " + join(remarks, " "), "- ");
  }
  const std::string key = fmt::format(
      "The exam has {} positions, and brackets give 95% intervals. Bots tie (=) if the exam cannot "
      "tell them from the best among them. Sees is the depth in plies up to which a bot missed no "
      "win of the exam. Points are from its games against the other bots: 1 for a win and a half "
      "for a draw.",
      grading.questions);
  return wrapped(rules_heading(grading.solution.game()), "Rules: ") + '\n' + table.text() + '\n' +
         wrapped(key, "") + (notes.empty() ? "" : '\n' + notes);
}

std::string class_csv(const Grading& grading) {
  Json rows;
  for (const Grade& grade : grading.grades) {
    const Tally& exam = grade.marks.total;
    const Results rivals = sum_of(grade.against_bots);
    const Results ladder = sum_of(grade.against_levels);
    Json figures = {{"score", exam.share()},
                    {"right", exam.right},
                    {"asked", exam.asked},
                    {"low", exam.interval().first},
                    {"high", exam.interval().second},
                    {"sees_plies", grade.marks.sees_plies()},
                    {"faults", grade.conduct.faults.size()},
                    {"game_points", rivals.points()},
                    {"games", rivals.games()},
                    {"level_points", ladder.points()},
                    {"level_games", ladder.games()}};
    if (!grade.loaded()) std::fill(figures.begin(), figures.end(), Json());
    Json row = {{"bot", grade.name}, {"rank", grade.rank ? Json(*grade.rank) : Json()}};
    row.update(figures);
    row.update({{"verdict", plain_verdict(grade)},
                {"notes", join(remarks_on(grade), " ")},
                {"rules", grading.solution.label()}});
    rows.push_back(row);
  }
  return csv_of_objects(rows);
}

std::map<std::string, std::string> class_pages(const Grading& grading, Notation notation) {
  const std::vector<std::string> names = short_names(grading.grades);
  std::map<std::string, std::string> pages;
  std::set<std::string> taken;  // in lower case, which some file systems do not tell apart
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto words =
        split(cut_short(names[i], kLongestFileName), R"( !"#$%&'()*+,./:;<=>?@[\]^`{|}~-)");
    const std::string stem = words.empty() ? "bot" : join({words.begin(), words.end()}, "-");
    std::string file = stem;
    for (int count = 2; !taken.insert(lower(file)).second; ++count)
      file = fmt::format("{}-{}", stem, count);
    pages[file + ".txt"] = grade_text(grading.solution, grading.grades[i], notation);
  }
  return pages;
}

}  // namespace teeko
