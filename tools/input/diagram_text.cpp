#include "tools/input/diagram_text.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

using Lines = std::vector<std::string_view>;

/// So many names, labels or framed rows make a diagram, even if the board's `side` is longer.
std::size_t fewest_of(int side) { return std::min(side, 4); }

/// On a side of three, the cells 0, 1 and 2 look like labels.
bool is_row_of_numbers(int files, std::string_view line) {
  return line.find_first_not_of("-012 \t,;|") == std::string_view::npos &&
         std::ranges::count_if(line, is_digit) == files;
}

/// Such as "+---+---+". A row of empty cells has no more dashes than cells.
bool is_ruling(int files, std::string_view line) {
  if (line.find_first_not_of("+-=_|: \t") != std::string_view::npos) return false;
  return line.find_first_of("+=") != std::string_view::npos ||
         std::ranges::count(line, '-') + std::ranges::count(line, '_') > files;
}

/// Such as "abcde" for "a b c d e", "edcba" or "01234". Empty if the line names no columns.
std::string column_names(int files, std::string_view line) {
  std::string names(line);
  std::erase_if(names, [](char c) { return is_space(c) || c == '|' || c == ',' || c == ';'; });
  const bool in_order = std::string_view("abcdefgh").starts_with(names) ||
                        std::string_view("hgfedcba").ends_with(names) ||
                        std::string_view("012345678").find(names) <= 1;
  return names.size() >= fewest_of(files) && in_order ? names : "";
}

struct Label {
  int number;
  std::size_t end;
};

/// Such as "5 ", "0:" or "| 1 ".
std::optional<Label> label_of(std::string_view line) {
  const auto start = std::min(line.find_first_not_of(" \t|"), line.size());
  const auto end = std::min(line.find_first_not_of("0123456789", start), line.size());
  if (end == start || end - start > 2) return std::nullopt;
  const auto rest = line.substr(end);
  const bool punctuated = rest.starts_with(':') || rest.starts_with(')') || rest.starts_with(". ");
  if (!punctuated && !rest.empty() && rest.find_first_of(" \t|,;") != 0) return std::nullopt;
  return Label{static_cast<int>(*to_integer(line.substr(start, end - start))),
               end + (punctuated ? 1 : 0)};
}

/// How many lines from the first have labels that count ranks, rows or cells.
std::size_t labelled_count(Board board, std::span<const std::string_view> lines) {
  std::vector<int> numbers;
  for (const auto line : lines) {
    const auto label = label_of(line);
    if (!label || (numbers.size() > 1 && label->number - numbers.back() != numbers[1] - numbers[0]))
      break;
    numbers.push_back(label->number);
    if (numbers.size() == 2 && std::abs(numbers[1] - numbers[0]) != 1 &&
        numbers[1] - numbers[0] != board.files())
      break;
  }
  if (numbers.size() < fewest_of(board.ranks()) || std::ranges::min(numbers) > 1) return 0;
  const auto is_row = std::bind_front(is_row_of_numbers, board.files());
  return std::ranges::all_of(lines.first(numbers.size()), is_row) ? 0 : numbers.size();
}

std::size_t framed_count(Board board, std::span<const std::string_view> lines) {
  const auto unframed = [](std::string_view line) { return std::ranges::count(line, '|') < 2; };
  const auto count =
      static_cast<std::size_t>(std::ranges::find_if(lines, unframed) - lines.begin());
  return count >= fewest_of(board.ranks()) ? count : 0;
}

/// Returns how far the last row's cells are from the start of its line.
std::size_t strip_labels(int files, Lines& rows) {
  const auto repeats_label = [&](std::string_view row) {
    const auto words = split(row, " \t|:");
    return words.size() > 1 && words.front() == words.back() &&
           !is_row_of_numbers(files, row.substr(label_of(row)->end));
  };
  const bool on_both_sides = std::ranges::all_of(rows, repeats_label);
  std::size_t indent = 0;
  for (std::string_view& row : rows) {
    indent = label_of(row)->end;
    if (on_both_sides) row = row.substr(0, split(row, " \t|:").back().data() - row.data());
    row.remove_prefix(indent);
    if (row.find_first_of(",;\t") == 0) row.remove_prefix(1);
  }
  return indent;
}

/// Two bars are a frame, unless they part three cells.
bool has_bars_between_cells(int files, std::string_view row) {
  const auto parts = fields_of(row, '|');
  if (files != 3 || parts.size() != 3) return parts.size() > 3;
  return !trim(parts[0]).empty() || !trim(parts[2]).empty() || parts[1].size() < 3;
}

/// The names of the columns show where they are. With none, a frame or trailing blanks show how
/// wide a row is. With neither, cells are a space apart, as programs print them.
std::optional<Columns> blank_columns(int files, const Lines& rows, std::string_view names,
                                     std::size_t indent) {
  const auto only_pieces = [&](std::string_view row) {
    return row.find_first_not_of(" |bwxor") == std::string_view::npos &&
           !has_bars_between_cells(files, row);
  };
  if (!std::ranges::all_of(rows, only_pieces)) return std::nullopt;
  const auto longest = std::ranges::max(rows, {}, &std::string_view::size);
  const std::size_t cells = files;
  if (const auto left = longest.find('|'); left != longest.rfind('|')) {
    const std::size_t width = std::max(longest.rfind('|') - left - 1, cells);
    return Columns{left + 1 + (width - 1 - width / cells * (cells - 1)) / 2, width / cells};
  }
  Columns columns;
  if (const auto words = split(names); !words.empty()) {
    const auto first = static_cast<std::size_t>(words[0].data() - names.data());
    columns.pitch = words.size() > 1 ? words[1].data() - words[0].data() : 1;
    if (first >= indent) columns.first = first - indent;
  } else if (longest.ends_with(' ') && longest.size() > cells) {
    columns.pitch = (longest.size() - 1 + cells / 2) / cells;
  }
  return columns;
}

}  // namespace

Diagram find_diagram(Board board, std::string_view text) {
  const int files = board.files();
  const Lines all = fields_of(text, '\n');
  const auto is_row = std::bind_front(is_row_of_numbers, files);
  const bool of_numbers = std::ranges::count_if(all, is_row) > 1;
  Lines lines;
  std::string_view names;
  for (auto line : all) {
    const bool blank = trim(line, " \t`").empty() && std::ranges::count(line, '\t') < files - 1;
    if (!column_names(files, line).empty() && !(of_numbers && is_row(line))) {
      names = line;
    } else if (!blank && !line.starts_with("```") && !is_ruling(files, line)) {
      lines.push_back(line);
    }
  }

  const Labels labels{column_names(files, names)};
  Diagram diagram;
  for (const auto count_rows : {labelled_count, framed_count}) {
    for (auto line = lines.begin(); line != lines.end();) {
      const auto count = static_cast<std::ptrdiff_t>(count_rows(board, {line, lines.end()}));
      if (count > 0 && diagram.marked)
        refuse_as("many_boards", "the text holds more than one board");
      if (count > 0)
        diagram = {
            {line, line + count}, {lines.begin(), line}, {line + count, lines.end()}, labels, true};
      line += std::max<std::ptrdiff_t>(count, 1);
    }
    if (!diagram.marked) continue;
    const bool labelled = count_rows == labelled_count;
    if (labelled) {
      diagram.labels.top = label_of(diagram.rows.front())->number;
      diagram.labels.bottom = label_of(diagram.rows.back())->number;
    }
    const std::size_t indent = labelled ? strip_labels(files, diagram.rows) : 0;
    diagram.blanks = blank_columns(files, diagram.rows, names, indent);
    return diagram;
  }

  // Bare rows may have a heading, and the side and the clock on a line of their own.
  const auto first =
      std::ranges::find_if(lines, [](auto line) { return !trim(line).ends_with(':'); });
  const auto last = lines.end() - first == board.ranks() + 1 ? lines.end() - 1 : lines.end();
  return {{first, last}, {lines.begin(), first}, {last, lines.end()}, labels};
}

}  // namespace teeko
