// The rules of the movement phase, as the links and masks that the kernel works with.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "core/index/layer_index.hpp"
#include "solver/bit_matrix.hpp"
#include "solver/links.hpp"

namespace teeko {

/// A step changes only the mover's set, so one list of links serves every waiting set. Steps onto
/// occupied cells need no test: they lead to overlapping pairs, whose bits are never set.
struct StepGraph {
  explicit StepGraph(const Game& game);

  LinkLists steps;

  /// The mover classes that four pieces can block. Unless a blocked player loses, each has one more
  /// link, to a line of its own after the last band, which stands for what that player does
  /// instead.
  std::vector<std::size_t> blockable;
  std::size_t first_blocked_line;
};

/// What the waiting sets of one strip mean for the game.
class StripMasks {
 public:
  StripMasks(const Game& game, int goal, const StepGraph& graph, std::size_t strip);

  /// The waiting sets that hold no figure.
  const Line& in_play() const { return in_play_; }

  /// Those that hold a figure worth the goal. A lesser figure is in neither mask: it is a draw.
  const Line& victorious() const { return victorious_; }

  /// The positions of the `i`th blockable class that are blocked, in the lanes of a transposed
  /// line.
  const Line& blocked_transposed(std::size_t i) const { return blocked_transposed_[i]; }

  Line disjoint_from(CellSet cells) const;
  Line holding_all(CellSet cells) const;

 private:
  Line every_;
  Line in_play_;
  Line victorious_;
  std::vector<Line> holding_;  ///< by cell
  std::vector<Line> blocked_transposed_;
};

}  // namespace teeko
