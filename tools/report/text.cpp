#include "tools/report/text.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"

namespace teeko {

std::string rules_heading(const Game& game) {
  const Rules& rules = game.rules();
  const int limit = rules.limit_plies.value_or(0);
  const std::string draw_rule = !rules.limit_plies ? "no move limit"
                                : limit % 2 == 0
                                    ? fmt::format("draw after {} each", counted(limit / 2, "move"))
                                    : "draw after " + counted(limit, "ply", "plies");
  return fmt::format("{} ({}, {}, {})", rules_label(rules), rules.board.size_text(),
                     counted(game.figures().size(), "figure"), draw_rule);
}

std::string rules_heading(const Solution& solution) {
  const PointsNeeded needed = solution.needed(Position());
  std::string heading = rules_heading(solution.game());
  if (!needed.change_values()) return heading;
  return fmt::format("{}, in a match where Black needs {} and White {}", heading,
                     counted(needed.by_mover, "point"), needed.by_waiting);
}

std::string outcome_text(const Rules& rules, Side to_move, Value value) {
  if (!value.decided()) return "Draw";
  return fmt::format("{} wins{} in {}",
                     name(value.result == Result::win ? to_move : opponent(to_move)),
                     rules.scored() ? ' ' + counted(std::abs(value.points), "point") : "",
                     counted(value.plies, "ply", "plies"));
}

std::string verdict_text(const Rules& rules, const Verdict& verdict) {
  std::string text = format_value(rules, verdict.value);
  if (verdict.too_late())
    text += fmt::format("; a {} comes too late", format_value(rules, verdict.unlimited));
  return text;
}

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string wrapped(std::string_view paragraph, std::string_view lead, std::size_t width) {
  const std::size_t room = width - lead.size();
  std::string text;
  for (std::string_view rest = trim(paragraph); !rest.empty();) {
    const std::size_t space = rest.size() <= room ? rest.size() : rest.rfind(' ', room);
    const auto line = cut_short(rest, std::min(space, room));
    text += fmt::format("{:<{}}{}\n", text.empty() ? lead : "", lead.size(), line);
    rest = trim(rest.substr(line.size()));
  }
  return text;
}

TextTable::TextTable(std::vector<std::string> headings) {
  for (std::string& heading : headings) {
    right_.push_back(heading.ends_with('>'));
    if (right_.back()) heading.pop_back();
  }
  add(std::move(headings));
}

std::string TextTable::text() const {
  std::vector<std::size_t> widths(right_.size());
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += right_[i] ? fmt::format("  {:>{}}", row[i], widths[i])
                        : fmt::format("  {:<{}}", row[i], widths[i]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string TextTable::markdown() const {
  std::string text;
  for (const auto& row : rows_) {
    for (const std::string& cell : row) text += "| " + markdown_text(cell) + ' ';
    text += "|\n";
    if (&row != &rows_.front()) continue;
    for (const bool right : right_) text += right ? "|--:" : "|---";
    text += "|\n";
  }
  return text;
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (std::string_view("\\`*_[]<>|&#~").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace teeko
