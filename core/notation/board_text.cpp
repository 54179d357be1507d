#include "core/notation/board_text.hpp"

#include <algorithm>
#include <optional>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::string without_spaces(std::string_view text) {
  std::string cells(text);
  std::erase_if(cells, is_space);
  return cells;
}

std::string_view after(std::string_view text, std::string_view part) {
  return text.substr(static_cast<std::size_t>(part.data() - text.data()) + part.size());
}

/// The cells in one quoted item of a list: a row, or one cell, which may be blank.
std::string quoted_cells(std::string_view item) {
  std::string cells(item.empty() ? "." : item);
  std::ranges::replace(cells, ' ', '.');
  return cells;
}

/// A JSON or Python list of rows, where a row is a string or a list of cells.
BoardText cut_list(Board board, std::string_view text) {
  std::vector<std::string> rows;
  int depth = 0;
  do {
    if (text.empty()) refuse("the list of rows has no closing bracket");
    const char next = text[0];
    std::size_t length = 1;
    std::string cells;
    if (next == '[' || next == '(') {
      if (++depth > 2) refuse("a list of rows nests at most two deep");
      if (depth == 2) rows.emplace_back();
    } else if (next == ']' || next == ')') {
      --depth;
    } else if (next == '\'' || next == '"') {
      const auto close = text.find(next, 1);
      if (close == kNowhere) refuse("a quote in the list of rows is never closed");
      cells = quoted_cells(text.substr(1, close - 1));
      length = close + 1;
    } else if (text.starts_with("null") || text.starts_with("none")) {
      cells = ".";
      length = 4;
    } else if (is_digit(next)) {
      refuse("a list of rows holds letters such as 'b' and 'w', not numbers");
    } else if (next != ',' && !is_space(next)) {
      cells = next;
    }
    if (depth == 1 && !cells.empty()) rows.emplace_back();
    if (!cells.empty()) rows.back() += cells;
    text.remove_prefix(length);
  } while (depth > 0);
  if (std::ssize(rows) == board.cell_count()) rows = {join(rows, "")};
  return {rows, std::string(text)};
}

/// GamesmanOne's form: "1_" or "2_" for the side to move, and then every cell.
std::optional<BoardText> cut_gamesman(Board board, std::string_view text) {
  if (!text.starts_with("1_") && !text.starts_with("2_")) return std::nullopt;
  const auto cells = text.substr(2, text.find_first_of(kSpaces) - 2);
  if (cells.find_first_not_of("xo-") != kNowhere) return std::nullopt;
  // "1_" could also be two empty cells, which would turn a lost cell into another position.
  if (std::ssize(cells) != board.cell_count()) {
    refuse("the board has {} cells after {}, not {}", cells.size(), text.substr(0, 2),
           board.cell_count());
  }
  return BoardText{{std::string(cells)},
                   fmt::format("{} {}", text[0] == '1' ? 'x' : 'o', after(text, cells))};
}

/// A diagram whose rows start with their ranks. The text around it may be a whole printed answer.
std::optional<BoardText> cut_diagram(Board board, std::string_view text) {
  if (text.find('\n') == kNowhere) return std::nullopt;
  const auto lines = split(text, "\r\n");
  BoardText cut;
  std::size_t next = 0;
  for (; next < lines.size() && std::ssize(cut.rows) < board.size(); ++next) {
    const auto line = lines[next];
    const int rank = board.size() - static_cast<int>(cut.rows.size());
    if (line.size() > 2 && line[0] == '0' + rank && is_space(line[1])) {
      cut.rows.push_back(without_spaces(line.substr(1)));
    } else if (!cut.rows.empty()) {
      return std::nullopt;
    }
  }
  if (std::ssize(cut.rows) != board.size()) return std::nullopt;
  if (next < lines.size() && without_spaces(lines[next]).starts_with("abcd")) ++next;
  if (next < lines.size()) cut.tail = lines[next];
  return cut;
}

/// Takes `count` cells from the front of `text`: one word, or as many single letters.
std::string take_cells(std::string_view& text, int count) {
  std::string cells;
  int width = 0;
  for (const auto word : split(text)) {
    if (!cells.empty() && (word.size() > 1 || width >= count)) break;
    cells += word;
    width += is_digit(word[0]) ? word[0] - '0' : 1;
    text = after(text, word);
    if (word.size() > 1) break;
  }
  return cells;
}

/// Rows split by slashes, by line ends, by spaces or not at all.
BoardText cut_rows(Board board, std::string_view text) {
  BoardText cut;
  const auto size = static_cast<std::size_t>(board.size());
  const bool slashes = text.find('/') != kNowhere;
  const auto parts = split(text, slashes ? "/" : "\r\n");
  if (slashes || parts.size() > 2) {
    // Without slashes, a line past the last row holds the side and the clock.
    const bool tail_line = !slashes && parts.size() == size + 1;
    const std::size_t last = parts.size() - (tail_line ? 2 : 1);
    if (parts.empty()) refuse("the position has no cells");
    cut.rows.reserve(size);
    for (std::size_t i = 0; i < last; ++i) cut.rows.push_back(without_spaces(parts[i]));
    text = text.substr(static_cast<std::size_t>(parts[last].data() - text.data()));
    cut.rows.push_back(take_cells(text, board.size()));
  } else if (const auto words = split(text);
             words.size() >= size &&
             std::any_of(words.begin(), words.begin() + board.size(),
                         [](auto word) { return word.size() > 1; }) &&
             words[0].size() <= size + 1) {
    cut.rows.assign(words.begin(), words.begin() + board.size());
    text = after(text, words[size - 1]);
  } else {
    cut.rows.push_back(take_cells(text, board.cell_count()));
  }
  cut.tail = trim(text, " /");
  return cut;
}

}  // namespace

BoardText cut_board_text(Board board, std::string_view text) {
  text = trim(text);
  if (text.find_first_of("\"'`") == 0) text = trim(text, " \t\r\n\"'`");
  if (text.empty()) refuse("the position is empty");
  if (text[0] == '[' || text[0] == '(') return cut_list(board, text);
  if (auto cut = cut_gamesman(board, text)) return *cut;
  if (auto cut = cut_diagram(board, text)) return *cut;
  return cut_rows(board, text);
}

}  // namespace teeko
