// Step 3. The idea is to decide a whole row of positions at once, with a bit for each, in place of
// the queue and its counters. The distances are still kept by the perfect hash of step 2.
//
// Write a position as (a, b): the mover's set and the waiting set. A step changes a to some a′ and
// leads to (b, a′). The sets a′ do not depend on b. So if a set of positions is kept with a row for
// each waiting set, the OR of the rows a′ says for every b whether (a, b) has a move into it.
#pragma once

#include <boost/dynamic_bitset.hpp>
#include <vector>

#include "solver/textbook/distances.hpp"
#include "solver/textbook/perfect_hash.hpp"

namespace teeko::textbook {

/// A bit for each set of all of a side's pieces, by its rank.
using Bits = boost::dynamic_bitset<>;

/// A set of movement positions, with a row for each waiting set and a bit for each mover's set.
class PositionSet {
 public:
  explicit PositionSet(Board board) {
    const Symmetries symmetries(board);
    for_each_subset(board.cells(), board.pieces_each(), [&](CellSet set, std::size_t) {
      auto& images = images_.emplace_back();
      for (int symmetry = 0; symmetry < symmetries.count(); ++symmetry)
        images.push_back(subset_rank(symmetries.apply(symmetry, set)));
    });
    rows_.assign(images_.size(), Bits(images_.size()));
  }

  /// Puts in or takes out a position, and those that are symmetric to it.
  void set(const Position& position, bool present) {
    const auto& movers = images_[subset_rank(position.mover)];
    const auto& waiting = images_[subset_rank(position.waiting)];
    for (std::size_t symmetry = 0; symmetry < movers.size(); ++symmetry)
      rows_[waiting[symmetry]][movers[symmetry]] = present;
  }

  /// The waiting sets against which `mover` has a move into this set. A step onto an occupied cell,
  /// or one that the rules forbid, needs no test: it leads to no legal position, and so to no bit.
  Bits reached_by(const Game& game, CellSet mover, const Bits& blocked_by) const {
    Bits reached = rows_[subset_rank(mover)] & blocked_by;  // a pass leaves the set as it is
    for (const Cell from : mover) {
      for (const Cell to : game.steps_from(from) - mover)
        reached |= rows_[subset_rank(mover.without(from).with(to))];
    }
    return reached;
  }

 private:
  std::vector<std::vector<std::size_t>> images_;  ///< by rank: the ranks once turned
  std::vector<Bits> rows_;
};

/// The positions with one mover's set, by their waiting sets.
struct MoverRow {
  CellSet mover;
  Bits open;  ///< legal, not over, and not decided so far
  Bits blocked;
};

/// Solves a game with no limit, for players who play for `goal` points.
inline Distances<PerfectHash> solve_by_bit_matrix(const Game& game, Points goal) {
  const Board board = game.board();
  Distances<PerfectHash> distances(board);
  PositionSet lost(board);
  PositionSet safe(board);  // legal, and not won so far
  const auto decide = [&](const Position& position, Distance distance) {
    distances[position] = distance;
    if (distance.is_loss()) {
      lost.set(position, true);
    } else {
      safe.set(position, false);
    }
  };

  // Only the representatives need to move, since the other sets follow by symmetry.
  const LayerIndex& layer = LayerIndex::of_movement(board);
  const Bits none(choose(board.cell_count(), board.pieces_each()));
  std::vector<MoverRow> rows(layer.rows().count(), {{}, none, none});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    MoverRow& row = rows[i];
    row.mover = layer.rows().representative(i);
    layer.for_each_column(i, [&](CellSet waiting, std::size_t b) {
      const Position position{row.mover, waiting};
      if (!game.legal(position)) return;
      const Outcome outcome = game.outcome(position);
      safe.set(position, true);
      row.open[b] = !outcome.over();
      row.blocked[b] = game.blocked(position);
      if (outcome.distance(goal).decided()) decide(position, Distance::of(0));
    });
  }

  // An odd ply reads `lost` and changes `safe`, and an even ply does the reverse. So no row sees
  // what another has decided in the same ply.
  bool any_decided = true;
  for (int ply = 1; any_decided; ++ply) {
    any_decided = false;
    for (MoverRow& row : rows) {
      // Won if some move leads to a lost position, and lost if none leads to a safe one.
      const Bits decided = ply % 2 == 1 ? row.open & lost.reached_by(game, row.mover, row.blocked)
                                        : row.open - safe.reached_by(game, row.mover, row.blocked);
      row.open -= decided;
      any_decided = any_decided || decided.any();
      for (auto b = decided.find_first(); b != Bits::npos; b = decided.find_next(b))
        decide({row.mover, subset_at(b, board.pieces_each())}, Distance::of(ply));
    }
  }

  distances.solve_placement(game, goal);
  return distances;
}

}  // namespace teeko::textbook
