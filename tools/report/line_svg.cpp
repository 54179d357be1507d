#include "tools/report/line_svg.hpp"

#include <cmath>
#include <map>
#include <tuple>

#include "core/support/text.hpp"

namespace teeko {
namespace {

/// The way of a step. Lengths are in cells.
class Lane {
 public:
  /// Each side and direction has its own lane, to the right of the straight line.
  Lane(const BoardFrame& frame, Side side, Cell from, Cell to)
      : start_{frame.middle_x(from), frame.middle_y(from)},
        cell_(frame.cell_side()),
        aside_(side == Side::black ? 0.08 : 0.24) {
    const Svg::Point way{frame.middle_x(to) - start_.x, frame.middle_y(to) - start_.y};
    length_ = std::hypot(way.x, way.y) / cell_;
    ahead_ = {way.x / length_, way.y / length_};
  }

  void draw_arrow(Svg& svg, std::string_view fill) const {
    constexpr double kGap = 0.16;
    constexpr double kShaft = 0.022;
    constexpr double kHead = 0.075;
    const double neck = length_ - kGap - 2 * kHead;
    svg.polygon(
        std::array{at(kGap, -kShaft), at(neck, -kShaft), at(neck, -kHead), at(length_ - kGap, 0),
                   at(neck, kHead), at(neck, kShaft), at(kGap, kShaft)},
        fill);
  }

  /// Short of the middle, where two diagonals cross.
  Svg::Point label() const { return at(0.45, 0); }

 private:
  Svg::Point at(double along, double across) const {
    across += aside_;
    return {start_.x + along * ahead_.x - across * ahead_.y,
            start_.y + along * ahead_.y + across * ahead_.x};
  }

  Svg::Point start_;
  double cell_;
  double aside_;
  double length_;
  Svg::Point ahead_;  ///< one cell long
};

}  // namespace

void draw_line(Svg& svg, const BoardFrame& frame, Position position,
               const std::vector<Move>& line) {
  const double cell = frame.cell_side();
  const auto write = [&](Svg::Point at, double size, const std::string& text, Side side) {
    svg.text(at.x, at.y + 0.36 * size, size, text, Svg::Anchor::middle,
             Svg::colour(opponent(side)));
  };
  std::map<std::tuple<Side, Cell, Cell>, std::vector<std::string>> steps;  // with their numbers
  int ply = 0;
  for (const Move move : line) {
    const std::string label = std::to_string(++ply);
    if (move.kind == Move::Kind::step)
      steps[{position.to_move, move.from, move.to}].push_back(label);
    if (move.kind == Move::Kind::drop) {
      frame.draw_piece(svg, move.to, position.to_move);
      write({frame.middle_x(move.to), frame.middle_y(move.to)}, cell / 4, label, position.to_move);
    }
    position = position.after(move);
  }
  for (const auto& [step, numbers] : steps) {
    const auto [side, from, to] = step;
    Lane(frame, side, from, to).draw_arrow(svg, Svg::colour(side));
  }
  for (const auto& [step, numbers] : steps) {
    const auto [side, from, to] = step;
    const auto [x, y] = Lane(frame, side, from, to).label();
    const std::string label = join(numbers, ",");
    const double size = cell / 6.5;
    const double half = size * (0.25 + 0.3 * static_cast<double>(label.size()));
    const double high = 0.62 * size;
    svg.polygon(std::array<Svg::Point, 4>{{{x - half, y - high},
                                           {x + half, y - high},
                                           {x + half, y + high},
                                           {x - half, y + high}}},
                Svg::colour(side));
    write({x, y}, size, label, side);
  }
}

}  // namespace teeko
