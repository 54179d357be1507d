#include "tools/report/diagram_sheet.hpp"

#include "core/text/format.hpp"
#include "tools/report/board_svg.hpp"

namespace teeko {

std::string DiagramSheet::svg(Board board, const std::vector<SheetDiagram>& diagrams,
                              Notation notation) const {
  constexpr double kTop = 62;
  const double width = board_side + 55;
  const double height = board_side + 70;
  const auto times = [](std::size_t count, double each) {
    return static_cast<double>(count) * each;
  };
  Svg svg(times(columns, width) + 10,
          kTop + times((diagrams.size() + columns - 1) / columns, height), title);
  svg.text(20, 28, 18, title, Svg::Anchor::start);
  svg.text(20, 48, 12, note, Svg::Anchor::start);
  for (std::size_t i = 0; i < diagrams.size(); ++i) {
    const auto& [position, caption, marked] = diagrams[i];
    const BoardFrame frame{board, 40 + times(i % columns, width),
                           kTop + 30 + times(i / columns, height), board_side};
    svg.text(frame.left - 14, frame.top - 8, 12, caption, Svg::Anchor::start);
    frame.draw_names(svg, notation);
    const CellSet moved = marked ? position.after(*marked).waiting : position.mover;
    for (const Cell cell : board.cells()) {
      const bool in_move = moved.contains(cell) != position.mover.contains(cell);
      frame.draw_cell(svg, cell, Svg::colour(in_move ? Result::win : Result::draw));
      if (const char letter = cell_letter(position, cell); letter != '.') {
        svg.circle(frame.middle_x(cell), frame.middle_y(cell), 0.36 * frame.cell_side(),
                   letter == 'b' ? Svg::kInk : "#ffffff");
      }
    }
  }
  return svg.document();
}

}  // namespace teeko
