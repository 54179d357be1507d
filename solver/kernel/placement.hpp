// Placement has no cycles, so it is eight backward passes. A round is Black's drop and then
// White's. Going backward, White's drop is a maximum within each row, and Black's one across rows.
// That is `one_ply_back` for ordinary positions; the game is asked about each special one.
#pragma once

#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/merit_rows.hpp"

namespace teeko {

/// Takes the rows after a round one at a time, so that the largest layers are never held whole.
class DropRound {
 public:
  /// The round that starts with `pieces` on the board. `game` must have no limit.
  DropRound(const Game& game, Points goal, int pieces, const VectorKernel& kernel);

  /// Takes a row of the layer after the round, and returns the same row of the layer between the
  /// two drops. Safe across threads, and the order of the rows does not matter.
  std::vector<Merits> add_row(std::size_t row, std::span<const Merits> children);

  /// The layer before the round, once all processes have added all their rows.
  MeritLayer finish(Exchange& exchange);

 private:
  std::span<const Merits> choices(const LayerIndex& index, std::size_t row,
                                  std::span<const Merits> children) const;
  void step_back(const LayerIndex& index, std::size_t row, std::span<Merits> best) const;
  void undo_black_drop(std::size_t row, std::span<const Merits> children);

  const Game& game_;
  Points goal_;
  const VectorKernel& kernel_;
  const LayerIndex& after_;
  const LayerIndex& between_;
  LinkLists white_drops_;
  MeritLayer before_;
  std::vector<std::mutex> row_locks_;
};

/// The blocks of the file for the layers of 0 to 6 pieces, given the last of them.
std::vector<std::string> solve_placement(const Game& game, Points goal, MeritLayer six_pieces,
                                         const VectorKernel& kernel, int compression);

}  // namespace teeko
