#include "core/text/notation.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

int row_from_top(Board board, Cell cell) { return board.ranks() - 1 - board.rank(cell); }

std::optional<int> take_digits(std::string_view& text) {
  const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (digits.empty()) return std::nullopt;
  text.remove_prefix(digits.size());
  return static_cast<int>(
      std::min<std::int64_t>(to_integer(digits).value_or(kLargestInteger), kMostCells + 1));
}

bool take_mark(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  return true;
}

/// The column and the row from the top, on the board or not.
std::optional<std::pair<int, int>> take_place(Board board, std::string_view& text,
                                              CellNames names) {
  if (names == CellNames::rowcol) {
    const auto row = take_mark(text, '(') ? take_digits(text) : std::nullopt;
    const auto column = row && take_mark(text, ',') ? take_digits(text) : std::nullopt;
    if (!column || !take_mark(text, ')')) return std::nullopt;
    return {{*column, *row}};
  }
  if (!text.empty() && is_letter(text[0])) {
    const int column = text[0] - 'a';
    text.remove_prefix(1);
    const auto number = names == CellNames::index ? std::nullopt : take_digits(text);
    if (!number) return std::nullopt;
    return {{column, names == CellNames::course ? *number : board.ranks() - *number}};
  }
  const auto number = names == CellNames::course ? std::nullopt : take_digits(text);
  if (!number) return std::nullopt;
  const int place = *number - (names == CellNames::teeko ? 1 : 0);
  return {{place % board.files(), place / board.files()}};
}

}  // namespace

std::string_view name(CellNames names) {
  return split(kNotationChoices, "|")[static_cast<std::size_t>(names)];
}

std::optional<CellNames> find_cell_names(std::string_view text) {
  for (const CellNames names : kAllCellNames) {
    if (name(names) == lower(trim(text))) return names;
  }
  return std::nullopt;
}

std::string option_for(CellNames names) {
  return fmt::format("--notation {}, which counts {}", name(names),
                     names == CellNames::teeko
                         ? "ranks from 1 at the bottom, and numbers cells from 1"
                         : "from 0 at the top left");
}

CellNames cell_names_called(std::string_view text) {
  if (const auto names = find_cell_names(text)) return *names;
  refuse_as("bad_notation", "{} is not one of the notations {}", excerpt(text), kNotationChoices);
}

std::string format_cell(Board board, Cell cell, Notation notation) {
  const int row = row_from_top(board, cell);
  switch (notation.cells) {
    case CellNames::course:
      return column_label(board, cell, notation) + std::to_string(row);
    case CellNames::index:
      return std::to_string(row * board.files() + board.file(cell));
    case CellNames::rowcol:
      return fmt::format("({},{})", row, board.file(cell));
    default:
      return board.name(cell);
  }
}

std::string row_label(Board board, Cell cell, Notation notation) {
  if (notation.cells == CellNames::teeko) return std::to_string(board.rank(cell) + 1);
  return std::to_string(row_from_top(board, cell) *
                        (notation.cells == CellNames::index ? board.files() : 1));
}

std::string column_label(Board board, Cell cell, Notation notation) {
  const char first = notation.cells == CellNames::teeko    ? 'a'
                     : notation.cells == CellNames::course ? 'A'
                                                           : '0';
  return {static_cast<char>(first + board.file(cell))};
}

std::optional<Cell> take_cell(Board board, std::string_view& text, Notation notation) {
  const std::string_view whole = text;
  const auto place = take_place(board, text, notation.cells);
  if (!place) return std::nullopt;
  const auto [column, row] = *place;
  if (!board.has(column, row))
    refuse_as("bad_cell", "{} is not a cell of the {}x{} board",
              excerpt(whole.substr(0, whole.size() - text.size())), board.files(), board.ranks());
  return board.at(column, board.ranks() - 1 - row);
}

}  // namespace teeko
