#include "tools/features/grade/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"

namespace teeko {
namespace {

/// "a", "a or b", "a, b or c".
std::string listed(std::vector<std::string> items, std::string_view last_link) {
  std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : fmt::format("{}{}{}", join(items, ", "), last_link, last);
}

std::string plies_text(int plies) { return counted(plies, "ply", "plies"); }

void add_wins(std::vector<std::string>& parts, const Marks& marks) {
  const int seen = marks.sees_plies();
  Tally found;
  for (const auto& [plies, tally] : marks.by_plies) {
    if (plies % 2 == 1 && plies <= seen) found += tally;
  }
  if (seen > 0) {
    parts.push_back(fmt::format("finds {} wins in {}{}", count_text(found),
                                seen > 1 ? "up to " : "", plies_text(seen)));
  }
  const auto next = std::ranges::find_if(marks.by_plies, [&](const auto& depth) {
    return depth.first % 2 == 1 && depth.first > seen;
  });
  if (next == marks.by_plies.end()) return;
  const std::string count = count_text(next->second);
  if (seen > 0) {
    parts.back() += fmt::format(" and {} in {}", count, next->first);
  } else {
    parts.push_back(fmt::format("finds {} wins in {}", count, plies_text(next->first)));
  }
}

/// The figures that it gets wrong more often than not, where it gets others right.
bool add_blind_spots(std::vector<std::string>& parts, const Marks& marks,
                     Tally FigureTallies::*task, std::string_view verb) {
  std::vector<std::string> names;
  std::size_t tested = 0;
  Tally tries;
  for (const auto& [figure, tallies] : marks.by_figure) {
    const Tally& tally = tallies.*task;
    tested += tally.asked > 0 ? 1 : 0;
    if (tally.asked < 2 || tally.share() >= 0.5) continue;
    names.push_back("a " + figure.name);
    tries += tally;
  }
  if (names.empty() || 2 * names.size() > tested + 2) return false;
  const auto is_diagonal = [](const std::string& name) { return name.ends_with(" diagonal"); };
  if (std::ranges::count_if(names, is_diagonal) == 2) {
    std::erase_if(names, is_diagonal);
    names.insert(names.begin(), "a diagonal");
  }
  parts.push_back(fmt::format("{} {} in {} tries", verb, listed(names, " or "), count_text(tries)));
  return true;
}

}  // namespace

std::string count_text(const Tally& tally) {
  return tally.asked == 0 ? "-" : fmt::format("{} of {}", tally.right, tally.asked);
}

std::string plain_verdict(const Grade& grade) {
  const Marks& marks = grade.marks;
  if (!grade.loaded()) return fmt::format("Cannot be loaded: {}", grade.readiness.load_error);
  if (grade.conduct.given_up) {
    return fmt::format("Was given up after {} faults in a row. The last: {}.", kMostFaultsInARow,
                       grade.conduct.faults.back().fault.cause);
  }
  std::vector<std::string> parts;
  add_wins(parts, marks);
  if (!add_blind_spots(parts, marks, &FigureTallies::completed, "completes") &&
      !grade.figures.missed.empty()) {
    parts.push_back(fmt::format("overlooks {} of {} figures", grade.figures.missed.size(),
                                grade.figures.checked));
  }
  if (!add_blind_spots(parts, marks, &FigureTallies::blocked, "blocks") &&
      marks.by_plies.contains(2))
    parts.push_back(fmt::format("blocks {} threats", count_text(marks.by_plies.at(2))));
  if (const std::size_t faults = grade.conduct.faults.size())
    parts.push_back("has " + counted(faults, "fault"));
  if (parts.empty()) parts.push_back(fmt::format("saves {} draws", count_text(marks.total)));
  std::string text = listed(parts, ", and ") + '.';
  text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return grade.unasked > 0 ? text + " It was asked only about drops." : text;
}

std::vector<std::string> remarks_on(const Grade& grade) {
  std::vector<std::string> remarks(grade.notes.begin(), grade.notes.end());
  if (grade.unasked > 0) {
    remarks.push_back(fmt::format(
        "It could not be led into the movement phase: it drops a piece when all eight are down. It "
        "may count moves outside its class. So the {} positions of that phase were not asked and "
        "do not count, and it played no games.",
        grade.unasked));
  }
  if (const std::size_t rest = grade.marks.total.asked - grade.marks.rights.size())
    remarks.push_back(
        fmt::format("The last {} positions were not asked, and count as wrong.", rest));
  if (const FigureCheck& check = grade.figures; !check.likelier_figures.empty()) {
    remarks.push_back(fmt::format(
        "It seems to play for other figures. Try --figures {}{}.", check.likelier_figures,
        check.likelier_variants.empty() ? "" : ", as in --variant " + check.likelier_variants[0]));
  }
  return remarks;
}

}  // namespace teeko
