#include "core/text/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/support/text.hpp"
#include "core/text/figure_text.hpp"

namespace teeko {

std::string_view name(Side side) { return side == Side::black ? "Black" : "White"; }

char cell_letter(const Position& position, Cell cell) {
  if (position.cells_of(Side::black).contains(cell)) return 'b';
  return position.occupied().contains(cell) ? 'w' : '.';
}

std::string format_position(Board board, const Position& position) {
  std::string text;
  text.reserve(board.cell_count() + board.ranks() + 4);
  for (int rank = board.ranks() - 1; rank >= 0; --rank) {
    for (int file = 0; file < board.files(); ++file)
      text += cell_letter(position, board.at(file, rank));
    text += rank > 0 ? '/' : ' ';
  }
  text += position.to_move == Side::black ? "b " : "w ";
  text += std::to_string(position.clock);
  return text;
}

std::string format_position_without_clock(Board board, const Position& position) {
  const std::string text = format_position(board, position);
  return text.substr(0, text.rfind(' '));
}

std::string format_move(Board board, Move move, Notation notation) {
  if (move.kind == Move::Kind::pass) return "pass";
  std::string to = format_cell(board, move.to, notation);
  if (move.kind == Move::Kind::drop) return to;
  const std::string from = format_cell(board, move.from, notation);
  return notation.cells == CellNames::rowcol ? '[' + from + ',' + to + ']' : from + '-' + to;
}

std::vector<std::string> move_names(Board board, const std::vector<Move>& moves,
                                    Notation notation) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move move : moves) names.push_back(format_move(board, move, notation));
  return names;
}

std::vector<std::string> cell_names(Board board, CellSet cells, Notation notation) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(format_cell(board, cell, notation));
  return names;
}

std::string sample_moves(Board board, Notation notation) {
  const int top = std::min(3, board.ranks() - 1);
  return fmt::format(
      "{}, {} or pass", format_move(board, Move::drop(board.at(2, 2)), notation),
      format_move(board, Move::step(board.at(2, top), board.at(1, top - 1)), notation));
}

std::string format_figure(const Rules& rules, const Figure& figure, Notation notation) {
  return kind_name(rules, figure.shape) + ' ' +
         join(cell_names(rules.board, figure.cells, notation), " ");
}

std::string format_diagram(Board board, const Position& position, Notation notation) {
  std::string text;
  for (int rank = board.ranks() - 1; rank >= 0; --rank) {
    text += fmt::format("{:>3} ", row_label(board, board.at(0, rank), notation));
    for (int file = 0; file < board.files(); ++file) {
      text += {' ', cell_letter(position, board.at(file, rank))};
    }
    text += '\n';
  }
  text += "    ";
  for (int file = 0; file < board.files(); ++file)
    text += ' ' + column_label(board, board.at(file, 0), notation);
  return text + fmt::format("\n  {} to move, clock {}\n", name(position.to_move), position.clock);
}

std::string format_value(const Rules& rules, Value value) {
  if (!value.decided()) return "draw";
  std::string text = fmt::format("{} in {}", name(value.result), value.plies);
  if (rules.scored()) text += fmt::format(" ({})", counted(std::abs(value.points), "point"));
  return text;
}

}  // namespace teeko
