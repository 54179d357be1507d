#include "core/game/figures.hpp"

#include <algorithm>
#include <array>
#include "core/support/lazy.hpp"

namespace teeko {
namespace {

/// Four cells as (file, rank) offsets from the first.
using Shape = std::array<std::array<int, 2>, kPiecesEach>;

Shape line_shape(int x, int y) { return {{{0, 0}, {x, y}, {2 * x, 2 * y}, {3 * x, 3 * y}}}; }

/// The corners of the square that has the side (x, y).
Shape square_shape(int x, int y) { return {{{0, 0}, {x, y}, {x - y, x + y}, {-y, x}}}; }

std::vector<CellSet> places_of(const std::vector<Shape>& shapes, Board board) {
  std::vector<CellSet> places;
  for (const Shape& shape : shapes) {
    for (const Cell origin : board.cells()) {
      CellSet cells;
      for (const auto [x, y] : shape) {
        const int file = board.file(origin) + x;
        const int rank = board.rank(origin) + y;
        if (board.has(file, rank)) cells = cells.with(board.at(file, rank));
      }
      if (cells.size() == kPiecesEach) places.push_back(cells);
    }
  }
  return places;
}

/// Each kind must map onto itself under the board's symmetries: the solver relies on it.
std::vector<FigureKind> make_figure_kinds(Board board) {
  std::vector<FigureKind> kinds;
  const auto add = [&](std::string name, std::string family, const std::vector<Shape>& shapes) {
    kinds.push_back({std::move(name), std::move(family), places_of(shapes, board)});
  };
  add("line", "line", {line_shape(1, 0), line_shape(0, 1), line_shape(1, 1), line_shape(1, -1)});
  for (int across = 2; across <= board.size(); ++across) {
    add("square" + std::to_string(across), "squares", {square_shape(across - 1, 0)});
  }
  for (int across = 3; across <= board.size(); across += 2) {
    add("diamond" + std::to_string(across), "diamonds", {square_shape(across / 2, across / 2)});
  }
  std::vector<Shape> skew;
  for (int x = 1; x < board.size(); ++x) {
    for (int y = 1; x + y < board.size(); ++y) {
      if (x != y) skew.push_back(square_shape(x, y));
    }
  }
  add("skew", "skew", skew);
  return kinds;
}

}  // namespace

const std::vector<FigureKind>& figure_kinds(Board board) {
  static std::array<Lazy<std::vector<FigureKind>>, kLargestBoard + 1> kinds;
  return kinds.at(board.size()).get([&] { return make_figure_kinds(board); });
}

std::vector<const FigureKind*> figure_kinds_named(Board board,
                                                  const std::vector<std::string>& names) {
  std::vector<const FigureKind*> named;
  for (const FigureKind& kind : figure_kinds(board)) {
    if (std::ranges::count(names, kind.name) + std::ranges::count(names, kind.family) > 0) {
      named.push_back(&kind);
    }
  }
  return named;
}

}  // namespace teeko
