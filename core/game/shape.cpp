#include "core/game/shape.hpp"

#include <algorithm>
#include <cassert>

#include "core/game/symmetry.hpp"

namespace teeko {
namespace {

constexpr Board kGrid = Shape::kGrid;

template <class Map>
Pattern mapped(Pattern pattern, Map map) {
  Pattern image;
  for (const Cell cell : pattern.cells) image.cells = image.cells.with(map(cell));
  for (const Cell cell : pattern.holes) image.holes = image.holes.with(map(cell));
  return image;
}

/// A pattern of the grid, moved `by` and put on `board`.
Pattern shifted(Pattern pattern, Offset by, Board board) {
  return mapped(pattern, [&](Cell cell) {
    return board.at(kGrid.file(cell) + by.files, kGrid.rank(cell) + by.ranks);
  });
}

Pattern in_the_corner(Pattern pattern) {
  Offset least{kLargestBoard, kLargestBoard};
  for (const Cell cell : pattern.cells | pattern.holes)
    least = {std::min(least.files, kGrid.file(cell)), std::min(least.ranks, kGrid.rank(cell))};
  return shifted(pattern, {-least.files, -least.ranks}, kGrid);
}

}  // namespace

Offset extent_of(Pattern pattern) {
  Offset most;
  for (const Cell cell : pattern.cells | pattern.holes)
    most = {std::max(most.files, kGrid.file(cell)), std::max(most.ranks, kGrid.rank(cell))};
  return most;
}

Shape::Shape(const std::vector<Offset>& pieces, const std::vector<Offset>& holes) {
  Offset least = pieces.front();
  for (const auto* offsets : {&pieces, &holes}) {
    for (const auto [files, ranks] : *offsets)
      least = {std::min(least.files, files), std::min(least.ranks, ranks)};
  }
  const auto on_grid = [&](const std::vector<Offset>& offsets) {
    CellSet cells;
    for (const auto [files, ranks] : offsets) {
      assert(kGrid.has(files - least.files, ranks - least.ranks));
      cells = cells.with(kGrid.at(files - least.files, ranks - least.ranks));
    }
    return cells;
  };
  pattern_ = {on_grid(pieces), on_grid(holes)};
  assert(!pattern_.cells.overlaps(pattern_.holes));
  pattern_ = std::ranges::min(turns());
}

bool Shape::fits(Board board) const {
  const Offset extent = extent_of(pattern_);
  return pieces() <= board.pieces_each() &&
         (board.has(extent.files, extent.ranks) || board.has(extent.ranks, extent.files));
}

std::vector<Pattern> Shape::turns() const {
  std::vector<Pattern> turns;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Pattern turn = in_the_corner(
        mapped(pattern_, [&](Cell cell) { return apply_symmetry(symmetry, kGrid, cell); }));
    if (std::ranges::count(turns, turn) == 0) turns.push_back(turn);
  }
  return turns;
}

std::vector<Pattern> Shape::places(Board board) const {
  std::vector<Pattern> places;
  if (!fits(board)) return places;
  for (const Pattern turn : turns()) {
    const Offset extent = extent_of(turn);
    for (const Cell corner : board.cells()) {
      const Offset by{board.file(corner), board.rank(corner)};
      if (board.has(by.files + extent.files, by.ranks + extent.ranks))
        places.push_back(shifted(turn, by, board));
    }
  }
  return places;
}

}  // namespace teeko
