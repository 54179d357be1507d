#include "tools/features/find/find_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/find/conditions_text.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string count_text(std::uint64_t count) {
  return count == 1 ? "1 position meets the conditions"
                    : with_commas(count) + " positions meet the conditions";
}

}  // namespace

std::string turn_text(const Position& position) {
  return position.clock == 0 ? fmt::format("{} to move", name(position.to_move))
                             : fmt::format("{}, clock {}", name(position.to_move), position.clock);
}

Json finding_json(const Finding& finding, Notation notation) {
  const Rules& rules = finding.solution.rules();
  Json object = object_naming(rules);
  add_version(object);
  object["count"] = finding.count;
  Json& positions = object["positions"] = Json::array();
  for (const Example& shown : finding.shown) {
    positions.push_back(example_json(rules, shown, notation));
    if (shown.line.empty()) positions.back().erase("line");
  }
  add_notation(object, notation);
  return object;
}

std::string finding_text(const Finding& finding, Notation notation) {
  const Rules& rules = finding.solution.rules();
  std::string text =
      fmt::format("Rules: {}\n{}.\n", rules_heading(finding.solution), count_text(finding.count));
  if (finding.shown.empty()) return text;
  text += fmt::format("\n{}, valued for the side to move:\n",
                      finding.shown.size() == finding.count
                          ? "All of them"
                          : "The first " + with_commas(finding.shown.size()));
  for (const auto& [position, value, line] : finding.shown) {
    text += fmt::format("  {}  {}\n", format_position(rules.board, position),
                        format_value(rules, value));
    if (!line.empty())
      text += fmt::format("    {} plies of only moves: {}\n", line.size(),
                          join(move_names(rules.board, line, notation), " "));
  }
  return text;
}

std::string finding_svg(const Finding& finding, const Search& search, Notation notation) {
  const Rules& rules = finding.solution.rules();
  std::vector<SheetDiagram> diagrams;
  diagrams.reserve(finding.distinct.size());
  for (const Position& position : finding.distinct) {
    diagrams.push_back(
        {position, fmt::format("{}: {}", turn_text(position),
                               format_value(rules, finding.solution.value(position)))});
  }
  const DiagramSheet sheet{
      .title = conditions_text(rules.board, search.filter),
      .note = rules_heading(finding.solution),
      .footer = fmt::format("{}. No two of those that are drawn are symmetric{}.",
                            count_text(finding.count),
                            search.longest_first ? ", and the longest come first" : "")};
  return sheet.svg(rules.board, diagrams, notation);
}

}  // namespace teeko
