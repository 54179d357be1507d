// Step 2. The idea is to number the positions better: with no entries for sets that overlap, and
// with one number for all the positions that a symmetry of the board turns into each other. The
// queue of step 1 runs on these numbers unchanged. core/index/layer_index.hpp has the arithmetic.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/index/layer_index.hpp"

namespace teeko::textbook {

class PerfectHash {
 public:
  explicit PerfectHash(Board board) {
    for (int pieces = 0; pieces <= board.all_pieces(); ++pieces)
      layers_[pieces] = &LayerIndex::of(board, pieces);
  }

  std::size_t size(int pieces) const { return layers_[pieces]->size(); }

  /// Turns the board until one side's set is the representative of its class, which picks the row.
  /// The other side's set picks the column. If the first set is symmetric, several turns will do,
  /// and the least of their entries stands for them all.
  std::size_t number(const Position& position) const {
    const LayerIndex& layer = *layers_[position.pieces()];
    const auto [row_set, column_set] = layer.sets_of(position);
    const SetClasses::Member row = layer.rows().member(row_set);
    std::uint64_t least = layer.size();
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (!row.has(symmetry)) continue;
      const CellSet turned = layer.symmetries().apply(symmetry, column_set);
      least = std::min(least, layer.rank_in_row(row.set_class, turned));
    }
    return least;
  }

  /// How many positions have this one's number: one for each symmetry, or fewer if it is symmetric.
  ///
  /// The queue's counters need this. A symmetric parent may have two moves to children with one
  /// number, from which only one move leads back. The moves out and back do match if each is
  /// counted for all the positions that share its number.
  int weight(const Position& position) const {
    const Symmetries& symmetries = layers_[0]->symmetries();
    int unchanged = 1;  // by symmetry 0, which does nothing
    for (int symmetry = 1; symmetry < symmetries.count(); ++symmetry) {
      unchanged += symmetries.apply(symmetry, position.mover) == position.mover &&
                   symmetries.apply(symmetry, position.waiting) == position.waiting;
    }
    return symmetries.count() / unchanged;
  }

  /// Visits one position for each number that is in use.
  template <class Visit>
  void for_each_position(int pieces, Visit visit) const {
    const LayerIndex& layer = *layers_[pieces];
    for (std::size_t row = 0; row < layer.rows().count(); ++row) {
      layer.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
        if (entry == number(position)) visit(position);
      });
    }
  }

 private:
  std::array<const LayerIndex*, kMostPieces + 1> layers_{};
};

}  // namespace teeko::textbook
