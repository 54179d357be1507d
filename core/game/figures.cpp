#include "core/game/figures.hpp"

#include <array>

#include "core/support/lazy.hpp"

namespace teeko {
namespace {

Shape line_shape(int x, int y) { return Shape({{0, 0}, {x, y}, {2 * x, 2 * y}, {3 * x, 3 * y}}); }

/// The corners of the square that has the side (x, y).
Shape square_shape(int x, int y) { return Shape({{0, 0}, {x, y}, {x - y, x + y}, {-y, x}}); }

std::vector<FigureKind> make_named_kinds(int size) {
  std::vector<FigureKind> kinds{{"line", "line", {line_shape(1, 0), line_shape(1, 1)}}};
  for (int across = 2; across <= size; ++across)
    kinds.push_back({"square" + std::to_string(across), "squares", {square_shape(across - 1, 0)}});
  for (int half = 1; 2 * half < size; ++half) {
    kinds.push_back(
        {"diamond" + std::to_string(2 * half + 1), "diamonds", {square_shape(half, half)}});
  }
  kinds.push_back({"skew", "skew", {}});
  for (int x = 1; x < size; ++x) {
    for (int y = x + 1; x + y < size; ++y) kinds.back().shapes.push_back(square_shape(x, y));
  }
  return kinds;
}

}  // namespace

const std::vector<FigureKind>& named_kinds(Board board) {
  const auto& by_size = lasting([] {
    std::array<std::vector<FigureKind>, kLargestBoard + 1> kinds;
    for (int size = kSmallestBoard; size <= kLargestBoard; ++size)
      kinds[size] = make_named_kinds(size);
    return kinds;
  });
  return by_size.at(board.size());
}

}  // namespace teeko
