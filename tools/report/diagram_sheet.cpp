#include "tools/report/diagram_sheet.hpp"

#include "core/support/text.hpp"
#include "tools/report/line_svg.hpp"
#include "tools/report/text.hpp"

namespace teeko {

std::string DiagramSheet::svg(Board board, const std::vector<SheetDiagram>& diagrams,
                              Notation notation) const {
  constexpr double kTop = 62;
  const double width = board_side + 55;
  const double height = board_side + 70;
  const auto times = [](std::size_t count, double each) {
    return static_cast<double>(count) * each;
  };
  // Letters are on average a little more than half as wide as they are high.
  const double widest_line = std::max(times(title.size(), 10), times(note.size(), 6.5)) + 40;
  const double whole_width = std::max(times(columns, width) + 10, widest_line);
  const double bottom = kTop + times((diagrams.size() + columns - 1) / columns, height);
  const std::string footer_text =
      wrapped(footer, "", static_cast<std::size_t>((whole_width - 40) / 7));
  const auto footer_lines = split(footer_text, "\n");
  Svg svg(whole_width, bottom + times(footer_lines.size(), 18), title);
  for (std::size_t i = 0; i < footer_lines.size(); ++i)
    svg.text(20, bottom + 6 + times(i, 18), 12, footer_lines[i], Svg::Anchor::start);
  svg.text(20, 28, 18, title, Svg::Anchor::start);
  svg.text(20, 48, 12, note, Svg::Anchor::start);
  for (std::size_t i = 0; i < diagrams.size(); ++i) {
    const auto& [position, caption, marked, valued, line, figure] = diagrams[i];
    const BoardFrame frame{board, 40 + times(i % columns, width),
                           kTop + 30 + times(i / columns, height), board_side};
    svg.text(frame.left - 14, frame.top - 8, 12, caption, Svg::Anchor::start);
    frame.draw_names(svg, notation);
    const CellSet moved = marked ? position.after(*marked).waiting : position.mover;
    for (const Cell cell : board.cells()) {
      const bool in_move = moved.contains(cell) != position.mover.contains(cell);
      const bool stands_out = in_move || figure.contains(cell);
      frame.draw_cell(svg, cell, Svg::colour(stands_out ? Result::win : Result::draw));
      if (position.mover.contains(cell)) frame.draw_piece(svg, cell, position.to_move);
      if (position.waiting.contains(cell)) frame.draw_piece(svg, cell, opponent(position.to_move));
    }
    draw_line(svg, frame, position, line);
    for (const auto& [move, verdict, best] : valued) {
      frame.draw_value(svg, move.to, verdict.value, scored, best ? "*" : "");
      if (move.kind == Move::Kind::step) {
        svg.circle(frame.middle_x(move.from), frame.middle_y(move.from), 0.14 * frame.cell_side(),
                   Svg::colour(Result::win));
      }
    }
  }
  return svg.document();
}

}  // namespace teeko
