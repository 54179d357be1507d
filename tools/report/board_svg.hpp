#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "core/text/notation.hpp"
#include "tools/report/svg.hpp"

namespace teeko {

/// Where the cells of a board lie in a picture.
struct BoardFrame {
  Board board;
  double left;
  double top;
  double side;  ///< the longer one

  double cell_side() const { return side / std::max(board.files(), board.ranks()); }
  double bottom() const { return top + board.ranks() * cell_side(); }
  double middle_x(Cell cell) const { return left + (board.file(cell) + 0.5) * cell_side(); }
  double middle_y(Cell cell) const { return bottom() - (board.rank(cell) + 0.5) * cell_side(); }

  void draw_cell(Svg& svg, Cell cell, std::string_view fill) const {
    const double size = cell_side() - 2;
    svg.rectangle(middle_x(cell) - size / 2, middle_y(cell) - size / 2, size, size, fill);
  }

  void draw_piece(Svg& svg, Cell cell, Side owner) const {
    svg.circle(middle_x(cell), middle_y(cell), 0.36 * cell_side(), Svg::colour(owner));
  }

  /// Colours a cell by the value of a move to it, and writes that in it.
  void draw_value(Svg& svg, Cell cell, Value value, bool scored, std::string_view mark = "") const {
    const double size = cell_side() / 4.4;
    const auto write = [&](double lower, const std::string& words) {
      svg.text(middle_x(cell), middle_y(cell) + lower, size, words);
    };
    draw_cell(svg, cell, Svg::colour(value.result));
    if (!value.decided()) return write(size / 3, fmt::format("draw{}", mark));
    write(-size / 4, scored ? fmt::format("{:+} pt{}", value.points, mark)
                            : fmt::format("{}{}", name(value.result), mark));
    write(size, fmt::format("in {}", value.plies));
  }

  void draw_names(Svg& svg, Notation notation) const {
    for (const Cell cell : board.cells()) {
      if (board.rank(cell) == 0)
        svg.text(middle_x(cell), bottom() + 15, 12, column_label(board, cell, notation));
      if (board.file(cell) == 0)
        svg.text(left - 10, middle_y(cell) + 4, 12, row_label(board, cell, notation));
    }
  }
};

}  // namespace teeko
