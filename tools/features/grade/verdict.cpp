#include "tools/features/grade/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/support/text.hpp"

namespace teeko {
namespace {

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

bool add_blind_spots(std::vector<std::string>& parts, const Marks& marks,
                     Tally FigureTallies::*task, std::string_view verb) {
  std::vector<std::string> names;
  Tally tries;
  for (const FigureName& figure : marks.blind_spots(task)) {
    names.push_back("a " + figure.spoken);
    tries += marks.by_figure.at(figure).*task;
  }
  if (names.empty()) return false;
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
  if (marks.unasked() > 0) {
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
  if (marks.by_plies.contains(2))
    parts.push_back(fmt::format("blocks {} threats", count_text(marks.by_plies.at(2))));
  add_blind_spots(parts, marks, &FigureTallies::blocked, "blocks");
  if (const std::size_t faults = grade.conduct.faults.size())
    parts.push_back("has " + counted(faults, "fault"));
  if (parts.empty()) parts.push_back(fmt::format("saves {} draws", count_text(marks.total)));
  std::string text = listed(parts, ", and ") + '.';
  text[0] = static_cast<char>(text[0] - 'a' + 'A');
  if (!grade.conduct.never_steps()) return text;
  return text + (grade.conduct.drops_for_steps > 0 ? " It drops a piece when all are down."
                                                   : " It made no legal step.");
}

std::vector<std::string> remarks_on(const Grade& grade) {
  std::vector<std::string> remarks(grade.notes.begin(), grade.notes.end());
  if (const Conduct& conduct = grade.conduct; conduct.drops_for_steps > 0) {
    remarks.push_back(fmt::format(
        "With all pieces down it gave {} and {}. Each such drop is a fault.{}",
        counted(conduct.drops_for_steps, "drop"), counted(conduct.steps, "legal step"),
        conduct.never_steps() ? " It may have no code for the movement phase. Or it may tell the "
                                "phase by a counter outside its class, which only its own game "
                                "loop moves; count the pieces on the board instead."
                              : ""));
  }
  if (const std::size_t rest = grade.marks.unasked())
    remarks.push_back(
        fmt::format("The last {} positions were not asked, and count as wrong.", rest));
  else if (grade.conduct.given_up)
    remarks.push_back(
        fmt::format("After the exam it was given up, for {} faults in a row.", kMostFaultsInARow));
  if (!grade.advice.empty()) remarks.push_back(grade.advice);
  return remarks;
}

}  // namespace teeko
