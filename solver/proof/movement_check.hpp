#pragma once

#include <span>
#include <vector>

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
///
/// The equation is applied to bytes. Whatever does not plainly hold there, or does not fit, is
/// checked by itself.
class MovementCheck {
 public:
  MovementCheck(const Game& game, GoalPlace goal, const StepLists& steps, ProofLedger& ledger);

  void add_row(std::size_t row, const LateRow& late);

  /// Checks the rows that are still waiting for their group to fill.
  void finish();

 private:
  using Group = InterleavedRows<std::uint8_t>;

  /// Checks one position by `one_ply_back`. The row of its waiting set is at `place` in the group.
  void check_plainly(const Position& position, std::size_t place);

  struct Row {
    std::size_t number = 0;
    std::vector<Distance> children;
    std::vector<Distance> losses;
  };

  const Game& game_;
  GoalPlace goal_;
  const StepLists& steps_;
  ProofLedger& ledger_;
  const LayerIndex& index_;
  std::array<Row, Group::kRows> rows_;
  std::size_t count_ = 0;  ///< of the rows so far
  Group children_;
  Group losses_;
};

}  // namespace teeko
