// Pieces of the text that is written for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/solution.hpp"

namespace teeko {

/// Such as "base (5x5, 68 figures, draw after 25 moves each)".
std::string rules_heading(const Game& game);

/// The same, and what each side needs to win a match, where that changes values.
std::string rules_heading(const Solution& solution);

/// Such as "Black wins in 11 plies" or "Draw".
std::string outcome_text(const Rules& rules, Side to_move, Value value);

/// A value, and what it would be with no limit if that differs.
std::string verdict_text(const Rules& rules, const Verdict& verdict);

std::string percent(double share);

/// A paragraph in lines of up to `width`. The first starts with `lead`, and the others line up.
std::string wrapped(std::string_view paragraph, std::string_view lead, std::size_t width = 80);

enum class Markup { plain, markdown };

/// Rows of text in aligned columns.
class TextTable {
 public:
  /// A heading that ends in '>' marks a column that is aligned to the right.
  explicit TextTable(std::vector<std::string> headings);

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
  std::string text() const;
  std::string markdown() const;

  /// For a place straight after a line of prose.
  std::string in(Markup markup) const {
    return markup == Markup::plain ? text() : '\n' + markdown();
  }

 private:
  std::vector<bool> right_;
  std::vector<std::vector<std::string>> rows_;
};

/// Text that Markdown shows as it is.
std::string markdown_text(std::string_view text);

}  // namespace teeko
