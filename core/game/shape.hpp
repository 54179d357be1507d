#pragma once

#include <compare>
#include <vector>

#include "core/game/board.hpp"

namespace teeko {

/// Files to the right and ranks up.
struct Offset {
  int files = 0;
  int ranks = 0;
};

/// Three to five pieces, and the cells that must be empty for them to count.
struct Pattern {
  CellSet cells;
  CellSet holes;

  auto operator<=>(const Pattern&) const = default;
};

/// A pattern wherever it stands and however it is turned. Equal shapes compare equal.
class Shape {
 public:
  /// The shape's cells are those of this board, pushed into the corner at a1.
  static constexpr Board kGrid{kLargestBoard};

  /// All of them together must fit on kGrid.
  explicit Shape(const std::vector<Offset>& pieces, const std::vector<Offset>& holes = {});

  bool hollow() const { return !pattern_.holes.empty(); }
  int pieces() const { return pattern_.cells.size(); }

  /// Whether it stands on the board in some turn, and a side has the pieces for it.
  bool fits(Board board) const;

  /// Its rotations and reflections on kGrid, each once.
  std::vector<Pattern> turns() const;

  /// Every translation of every turn that lies on `board`. None unless it fits.
  std::vector<Pattern> places(Board board) const;

  auto operator<=>(const Shape&) const = default;

 private:
  Pattern pattern_;  ///< the least of its turns
};

/// How far the pattern of a Shape reaches from a1.
Offset extent_of(Pattern pattern);

}  // namespace teeko
