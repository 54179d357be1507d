// Placement has no cycles, so each layer follows from the next in one backward pass. The children
// of all positions in which one set waits lie in the row in which that set moves, so a drop is a
// maximum within a row, and gives a column of the layer before. That is `one_ply_back` for ordinary
// positions; the game is asked about each special one.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/merit_rows.hpp"

namespace teeko {

/// Undoes one drop. It takes the rows of the layer after it one at a time, so that the largest is
/// never held whole. The rows of both layers are the mover's.
class DropPass {
 public:
  /// For the drop that is made with `pieces` on the board. `game` must have no limit.
  DropPass(const Game& game, Points goal, int pieces, const VectorKernel& kernel);

  /// Safe across threads, and the order of the rows does not matter.
  void add_row(std::size_t row, std::span<const Merits> children);

  /// The layer before the drop, once all processes have added all their rows.
  MeritLayer finish(Exchange& exchange);

 private:
  std::vector<Merits> choices(CellSet waiting, std::span<const Merits> children) const;
  void step_back(CellSet waiting, std::span<Merits> best) const;

  const Game& game_;
  Points goal_;
  const VectorKernel& kernel_;
  int pieces_;
  Side side_;  ///< that drops
  const SetClasses& waiting_;
  const SetClasses& movers_;
  const SetClasses& moved_;  ///< with the piece that is dropped
  LinkLists drops_;
  MeritLayer parents_;
};

/// The blocks of the file for the layers up to two drops before the end, given the last of them.
std::vector<std::string> solve_placement(const Game& game, Points goal,
                                         const MeritLayer& last_stored, const VectorKernel& kernel,
                                         int compression);

}  // namespace teeko
