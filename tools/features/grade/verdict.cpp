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

const char* missed_part(const Tally& tally) {
  const double share = tally.share();
  return share == 0     ? "all"
         : share < 0.4  ? "most"
         : share <= 0.6 ? "half"
         : share < 0.9  ? "some"
                        : "a few";
}

std::string plies_text(int plies) { return plies == 1 ? "1 ply" : fmt::format("{} plies", plies); }

void add_wins(std::vector<std::string>& parts, const Marks& marks) {
  const int seen = marks.sees_plies();
  const auto next = std::ranges::find_if(marks.by_plies, [&](const auto& depth) {
    return depth.first % 2 == 1 && depth.first > seen;
  });
  if (seen > 0)
    parts.push_back("finds every win in " + std::string(seen > 1 ? "up to " : "") +
                    plies_text(seen));
  if (next == marks.by_plies.end()) return;
  parts.push_back(
      seen > 0 ? fmt::format("misses {} of those in {}", missed_part(next->second), next->first)
               : fmt::format("misses {} of the wins in {}", missed_part(next->second),
                             plies_text(next->first)));
}

/// The figures that it gets wrong more often than not, where it gets others right. Chance alone
/// gets a few, so "never" needs them all wrong.
bool add_blind_spots(std::vector<std::string>& parts, const Marks& marks,
                     Tally FigureTallies::*task, std::string_view verb) {
  std::vector<std::string> names;
  std::size_t tested = 0;
  std::size_t right = 0;
  for (const auto& [figure, tallies] : marks.by_figure) {
    const Tally& tally = tallies.*task;
    tested += tally.asked > 0 ? 1 : 0;
    if (tally.asked < 2 || tally.share() >= 0.5) continue;
    names.push_back("a " + figure.name);
    right += tally.right;
  }
  if (names.empty() || 2 * names.size() > tested + 2) return false;
  const auto is_diagonal = [](const std::string& name) { return name.ends_with(" diagonal"); };
  if (std::ranges::count_if(names, is_diagonal) == 2) {
    std::erase_if(names, is_diagonal);
    names.insert(names.begin(), "a diagonal");
  }
  parts.push_back(
      fmt::format("{} {} {}", right == 0 ? "never" : "seldom", verb, listed(names, " or ")));
  return true;
}

}  // namespace

std::string plain_verdict(const Grade& grade) {
  const Marks& marks = grade.marks;
  if (grade.conduct.given_up) {
    return fmt::format("Was given up after {} faults in a row. The last: {}.", kMostFaultsInARow,
                       grade.conduct.faults.back().fault.cause);
  }
  std::vector<std::string> parts;
  add_wins(parts, marks);
  add_blind_spots(parts, marks, &FigureTallies::completed, "completes");
  const auto blocks = marks.by_plies.find(2);
  if (!add_blind_spots(parts, marks, &FigureTallies::blocked, "blocks") &&
      blocks != marks.by_plies.end()) {
    parts.push_back(blocks->second.right == blocks->second.asked
                        ? "blocks every threat"
                        : fmt::format("overlooks {} of the threats", missed_part(blocks->second)));
  }
  if (const std::size_t faults = grade.conduct.faults.size())
    parts.push_back(fmt::format("has {} fault{}", faults, faults == 1 ? "" : "s"));
  if (parts.empty())
    parts.push_back(fmt::format("saves {} of {} draws", marks.total.right, marks.total.asked));
  std::string text = listed(parts, parts.size() == 2 ? " and " : ", and ") + '.';
  text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace teeko
