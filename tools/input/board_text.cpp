#include "tools/input/board_text.hpp"

#include <algorithm>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::string_view after(std::string_view text, std::string_view part) {
  return text.substr(static_cast<std::size_t>(part.data() - text.data()) + part.size());
}

bool opens_list(std::string_view text) { return text.starts_with('[') || text.starts_with('('); }

bool opens_array(std::string_view text) {
  return text.starts_with("array(") || text.starts_with("np.array(") || text.starts_with("tensor(");
}

/// Such as "board =" or "state:", in front of a list or a string that was copied from a program.
std::string_view name_in_front(Board board, std::string_view text) {
  const std::string_view line = text.substr(0, text.find_first_of("/\n"));
  const auto mark = line.find('=') != kNowhere ? line.find('=') : line.find(':');
  if (mark == kNowhere || (!is_letter(line[0]) && line[0] != '"')) return {};
  const auto rest = trim(text.substr(mark + 1));
  const bool string = line[mark] == '=' && rest.find_first_of("\"'") == 0;
  if (!opens_list(rest) && !opens_array(rest) && !string) return {};
  // A caption such as "to move: (white)" has a diagram under it.
  const bool closes = trim(rest, " ,;").find_last_of("])\"'") + 1 == trim(rest, " ,;").size();
  return (closes || rest.starts_with("[[")) && !find_diagram(board, text).marked
             ? line.substr(0, mark + 1)
             : "";
}

/// The rows of a batch nearly always are, and then need no cutting.
bool is_one_word(std::string_view row) {
  return std::ranges::all_of(row,
                             [](char c) { return c > ' ' && c != '|' && c != ',' && c != ';'; });
}

class Cutter {
 public:
  Cutter(Board board, bool of_numbers)
      : board_(board), files_(board.files()), cut_{CellGrid(of_numbers)} {}

  BoardText cut(std::string_view text) {
    std::string_view trimmed = trim(text);
    const std::string_view name = name_in_front(board_, trimmed);
    if (!name.empty()) text = trimmed = trim(after(trimmed, name), " \t\n;");
    if (trimmed.find_first_of("\"'`") == 0 && !trimmed.starts_with("```") &&
        std::ranges::count(trimmed, trimmed[0]) <= 2)
      text = trimmed = trim(trimmed, " \t\n\"'`");
    if (trimmed.empty() && std::ranges::count(text, '\t') < files_)
      refuse_as("empty_position", "the position is empty");
    if (!cut_list(trimmed) && !cut_gamesman(trimmed)) cut_lines(text);
    if (!name.empty()) cut_.around.push_back(name);
    return std::move(cut_);
  }

 private:
  /// A list of rows or of cells, as JSON, Python and NumPy print it, or a list for each row.
  bool cut_list(std::string_view text) {
    const bool wrapped = opens_array(text);
    if (wrapped) text.remove_prefix(text.find('(') + 1);
    if (!opens_list(text)) return false;
    const auto lists = take_lists(text);
    for (const auto& list : lists) {
      const bool of_rows = lists.size() == 1 && std::ssize(list) != board_.cell_count();
      for (const auto item : list) {
        if (!of_rows) {
          cut_.grid.add_item(item);
        } else {
          const bool has_blanks = std::ssize(item) == files_ && item.find(' ') != kNowhere;
          has_blanks ? add_columns(item, {0, 1}) : add_row(item);
        }
      }
      if (!of_rows) cut_.grid.end_row();
    }
    cut_.turn = wrapped ? text.substr(std::min(text.find(')'), text.size() - 1) + 1) : text;
    return true;
  }

  /// The items of each innermost list.
  static std::vector<std::vector<std::string_view>> take_lists(std::string_view& text) {
    std::vector<std::vector<std::string_view>> lists;
    int depth = 0;
    bool starts_list = true;
    while (true) {
      text.remove_prefix(std::min(text.find_first_not_of(" \t\n,"), text.size()));
      if (depth == 0 && !opens_list(text)) return lists;
      if (text.empty()) refuse_as("bad_list", "the list of rows has no closing bracket");
      if (opens_list(text) || text[0] == ']' || text[0] == ')') {
        depth += opens_list(text) ? 1 : -1;
        if (depth > 2) {
          const bool in_item = !starts_list && text[0] == '(';
          throw InputError(fmt::format("a list of rows nests at most two deep, but has {}{}",
                                       in_item ? excerpt(lists.back().back()) + " and " : "",
                                       excerpt(text.substr(0, text.find_first_of(",\n")))),
                           {"bad_list"});
        }
        starts_list = true;
        text.remove_prefix(1);
        continue;
      }
      const bool quoted = text[0] == '\'' || text[0] == '"';
      const auto end =
          quoted ? text.find(text[0], 1) : std::min(text.find_first_of(" \t\n,[]()"), text.size());
      if (end == kNowhere) refuse_as("bad_list", "a quote in the list of rows is never closed");
      if (std::exchange(starts_list, false)) lists.emplace_back();
      lists.back().push_back(quoted ? text.substr(1, end - 1) : text.substr(0, end));
      text.remove_prefix(quoted ? end + 1 : end);
    }
  }

  /// GamesmanOne's form: "1_" or "2_" for the side to move, and then every cell.
  bool cut_gamesman(std::string_view text) {
    if (!text.starts_with("1_") && !text.starts_with("2_")) return false;
    const auto cells = text.substr(2, text.find_first_of(kSpaces) - 2);
    if (cells.find_first_not_of("xo-") != kNowhere) return false;
    // "1_" could also be two empty cells, which would turn a lost cell into another position.
    if (std::ssize(cells) != board_.cell_count())
      refuse_as("cell_count", "{0} has {1} cells after {3}, not {2}", "the board", cells.size(),
                board_.cell_count(), text.substr(0, 2));
    add_row(cells);
    cut_.around = {text[0] == '1' ? "x" : "o"};
    cut_.turn = after(text, cells);
    return true;
  }

  void cut_lines(std::string_view text) {
    const Diagram diagram = text.find('\n') == kNowhere ? Diagram{} : find_diagram(board_, text);
    if (!diagram.marked && (diagram.rows.size() <= 2 || text.find('/') != kNowhere))
      return cut_one_line(trim(text));
    for (const auto& row : diagram.rows) {
      const bool may_have_turn = !diagram.marked && &row == &diagram.rows.back();
      if (diagram.blanks) {
        add_columns(row, *diagram.blanks);
      } else if (!add_separated(row, files_)) {
        may_have_turn ? add_last_row(row) : add_row(row);
      }
    }
    cut_.labels = diagram.labels;
    cut_.around = diagram.above;
    auto below = diagram.below.begin();
    if (cut_.turn.empty() && below != diagram.below.end() && !diagram.marked) cut_.turn = *below++;
    cut_.around.insert(cut_.around.end(), below, diagram.below.end());
  }

  /// Rows split by slashes or the like, by spaces, or not at all.
  void cut_one_line(std::string_view text) {
    for (const char separator : {'/', '|', ';', ','}) {
      const auto count = std::ranges::count(text, separator);
      if (separator == '/' ? count == 0 : count != board_.ranks() - 1) continue;
      const auto rows = split(text, {&separator, 1});
      for (const auto& row : rows) {
        if (is_one_word(row)) {
          cut_.grid.add_word(row);
          cut_.grid.end_row();
        } else if (!add_separated(row, files_)) {
          &row == &rows.back() ? add_last_row(row) : add_row(row);
        }
      }
      return;
    }
    if (const auto line = text.substr(0, text.find('\n'));
        add_separated(line, board_.cell_count())) {
      cut_.turn = after(text, line);
      return;
    }
    // Spaces may stand between rows or between cells.
    const auto words = split(text);
    const bool one_word =
        std::ssize(words) < board_.ranks() || std::ssize(words[0]) > files_ + board_.pieces_each();
    cut_.turn = text;
    for (int row = 0; row < (one_word ? 1 : board_.ranks()); ++row)
      add_last_row(cut_.turn, one_word ? board_.cell_count() : files_);
  }

  void add_row(std::string_view row) {
    for (const auto word : split(row, " \t\n|")) cut_.grid.add_word(word);
    cut_.grid.end_row();
  }

  /// One word, or a word for each cell. The rest is the turn.
  void add_last_row(std::string_view text) { add_last_row(text, files_); }
  void add_last_row(std::string_view text, int cells) {
    for (const auto word : split(text)) {
      const int before = cut_.grid.cells_in_row();
      if (before >= cells) break;
      cut_.grid.add_word(word);
      text = after(text, word);
      if (before == 0 && word.size() > 1 && cut_.grid.cells_in_row() > 1) break;
    }
    cut_.grid.end_row();
    cut_.turn = trim(text);
  }

  /// A frame has as many bars as would part three cells.
  static bool is_frame_of_three(const std::vector<std::string_view>& parts) {
    return parts.size() == 3 && trim(parts[0]).empty() && trim(parts[2]).empty() &&
           (split(parts[1]).size() == 3 || trim(parts[1]).size() == 3);
  }

  /// False unless the row has a separator between every two of its cells.
  bool add_separated(std::string_view row, int cells) {
    for (const char separator : {'|', ',', ';', '\t'}) {
      if (std::ranges::count(row, separator) < cells - 1) continue;
      auto items = fields_of(row, separator);
      if (separator == '|' && is_frame_of_three(items)) return false;
      // A frame has a bar at each end, and a loop leaves a separator after the last cell. Where a
      // blank at either end could be the spare one, the row stays too long.
      const auto spare = [&] { return std::ssize(items) - cells; };
      const auto is_blank = [](std::string_view item) { return trim(item).empty(); };
      if (spare() > 0 && is_blank(items.back()) &&
          (spare() > 1 || !is_blank(items.front()) || items.back().size() < items.front().size()))
        items.pop_back();
      if (spare() > 0 && is_blank(items.front()) && separator == '|') items.erase(items.begin());
      for (const auto item : items) cut_.grid.add_item(item);
      cut_.grid.end_row();
      return true;
    }
    return false;
  }

  void add_columns(std::string_view row, Columns columns) {
    std::size_t pieces = 0;
    for (int column = 0; column < files_; ++column) {
      const auto item = row.substr(std::min(columns.first + column * columns.pitch, row.size()), 1);
      if (!trim(item, " |").empty()) ++pieces;
      cut_.grid.add_item(trim(item, " |"));
    }
    cut_.grid.end_row();
    if (pieces + std::ranges::count(row, ' ') + std::ranges::count(row, '|') != row.size())
      refuse_as("bad_columns",
                "the pieces in the row {} do not stand in {} columns; write . for each empty cell",
                excerpt(row), files_);
  }

  Board board_;
  int files_;
  BoardText cut_;
};

}  // namespace

BoardText cut_board_text(Board board, std::string_view text) {
  BoardText cut = Cutter(board, false).cut(text);
  return cut.grid.seems_of_numbers() ? Cutter(board, true).cut(text) : std::move(cut);
}

}  // namespace teeko
