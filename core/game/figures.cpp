#include "core/game/figures.hpp"

#include <algorithm>

namespace teeko {
namespace {

FigureKind lines_of(int length, const std::string& name) {
  std::vector<Offset> straight;
  std::vector<Offset> diagonal;
  for (int i = 0; i < length; ++i) {
    straight.push_back({i, 0});
    diagonal.push_back({i, i});
  }
  return {name, name, {Shape(straight), Shape(diagonal)}};
}

/// The corners of the square that has the side (x, y).
Shape square_shape(int x, int y) { return Shape({{0, 0}, {x, y}, {x - y, x + y}, {-y, x}}); }

}  // namespace

std::vector<FigureKind> named_kinds(Board board) {
  const int size = std::min(board.files(), board.ranks());
  std::vector<FigureKind> kinds{lines_of(4, "line"), lines_of(3, "line3"), lines_of(5, "line5")};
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
  for (FigureKind& kind : kinds)
    std::erase_if(kind.shapes, [&](const Shape& shape) { return !shape.fits(board); });
  std::erase_if(kinds, [](const FigureKind& kind) { return kind.shapes.empty(); });
  return kinds;
}

}  // namespace teeko
