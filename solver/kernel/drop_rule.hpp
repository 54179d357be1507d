// Two rules make the last drop differ from a step, and both are masks on its children.
//
// - A drop may be banned although the position after it is legal.
// - If the opponent picks the drop, "some child" and "every child" change places. That is the usual
//   rule on the complement: every child is in S if no child is outside it.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "core/index/set_classes.hpp"
#include "solver/kernel/bit_matrix.hpp"

namespace teeko {

/// For each cell, the bits of a line whose sets hold it. The column of a class and a symmetry g
/// stands for `turn(g)` of the representative.
class CellLines {
 public:
  CellLines(Board board, std::size_t strip, int (*turn)(int));

  /// The sets that do not overlap `cells`.
  Line beside(CellSet cells) const {
    Line disjoint = every_;
    for (const Cell cell : cells) disjoint = disjoint - holding_[number(cell)];
    return disjoint;
  }

 private:
  Line every_;
  std::vector<Line> holding_;
};

/// The rule for the children in one band. Its lines are those of the band once it is transposed:
/// one for each class of the sets that a drop makes.
class DropRule {
 public:
  DropRule(const Game& game, std::size_t band);

  bool opponent_picks() const { return opponent_picks_; }

  /// Leaves in `children` those that an allowed drop leads to; or, if the opponent picks, all the
  /// others that one leads to.
  void narrow(Line* children) const;

  /// Whether an allowed drop leads to this child.
  bool allows(Bit child) const;

 private:
  struct Ban {
    Line children;
    std::size_t set_class;
  };

  const SetClasses& full_;
  bool opponent_picks_;
  CellLines cells_;
  std::vector<Ban> bans_;  ///< by ascending class
};

}  // namespace teeko
