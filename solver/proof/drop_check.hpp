#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "core/game/merit.hpp"
#include "core/table/table.hpp"
#include "solver/proof/proof.hpp"

namespace teeko {

/// Checks the equations of the layer with two drops to go for one goal, from rows of the next layer
/// that come in any order and on any thread. Each row is offered to the rows that lead to it.
class DropCheck {
 public:
  DropCheck(const Table& table, GoalPlace goal);

  void add_row(std::size_t row, std::span<const Distance> children);

  /// Once all rows have come.
  void finish(ProofLedger& ledger) const;

 private:
  const Table& table_;
  GoalPlace goal_;
  int pieces_;
  int sign_;  ///< makes the greatest of the children's merits the one that is chosen
  std::size_t white_sets_;
  std::array<std::vector<std::uint32_t>, kSymmetries>
      turned_;               ///< the rank of each White set's image
  std::vector<Merit> best_;  ///< by row, and then by the rank of White's set
  std::vector<std::mutex> row_locks_;
};

}  // namespace teeko
