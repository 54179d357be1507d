#pragma once

#include <span>
#include <vector>

#include "core/game/merit.hpp"
#include "core/table/interleaved_rows.hpp"
#include "core/table/late_rows.hpp"
#include "solver/proof/proof.hpp"

namespace teeko {

/// Checks the equations of the movement layer for one goal on one thread, a group of rows at a
/// time.
///
/// The row of a set holds all the children of the positions in which that set waits, and comes with
/// the stored losses of those positions. Each must be the loss that its children give it, and none
/// may be missing. Wins are not stored: the stream has just worked out each by its own equation.
class MovementCheck {
 public:
  MovementCheck(const Game& game, GoalPlace goal, const StepLists& steps, ProofLedger& ledger);

  void add_row(std::size_t row, const LateRow& late);

  /// Checks the rows that are still waiting for their group to fill.
  void finish();

 private:
  /// Checks one position by `one_ply_back`. The row of its waiting set is at `place` in the group.
  void check_plainly(const Position& position, std::size_t place);

  const Game& game_;
  GoalPlace goal_;
  const StepLists& steps_;
  ProofLedger& ledger_;
  const LayerIndex& index_;
  std::vector<CellSet> waiting_sets_;  ///< of the rows so far
  std::vector<Merit> merits_;
  InterleavedRows<std::int16_t> children_;  ///< the numbers of their merits
  InterleavedRows<std::int16_t> losses_;    ///< codes
};

}  // namespace teeko
