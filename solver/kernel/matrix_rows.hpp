// The last drop is a move like any other: it changes the mover's set, and leaves the waiting side's
// full set to move. So the positions before the last drop are simply more rows of the matrix, after
// those of the movement layer, and each ply decides them along with the rest.
#pragma once

#include <optional>

#include "core/game/game.hpp"
#include "core/index/layer_index.hpp"
#include "solver/kernel/bit_matrix.hpp"
#include "solver/kernel/links.hpp"

namespace teeko {

/// Which mover's set each row of the matrix stands for.
class MatrixRows : public MatrixShape {
 public:
  explicit MatrixRows(Board board)
      : MatrixShape(board),
        full_(SetClasses::of(board, board.pieces_each())),
        one_short_(SetClasses::of(board, board.pieces_each() - 1)) {}

  /// The classes of the sets with all of a side's pieces.
  const SetClasses& full() const { return full_; }

  bool drops(std::size_t row) const { return row >= strips * side; }

  /// Nothing for the rows that only fill up a band.
  std::optional<CellSet> mover(std::size_t row) const {
    const SetClasses& classes = drops(row) ? one_short_ : full_;
    const std::size_t set_class = drops(row) ? row - strips * side : row;
    if (set_class >= classes.count()) return std::nullopt;
    return classes.representative(set_class);
  }

 private:
  const SetClasses& full_;
  const SetClasses& one_short_;
};

/// By row, the sets that one step or drop makes of the mover's. One list serves every waiting set:
/// a move onto an occupied cell, or an illegal step, leads to a pair whose bits are never set.
LinkLists moves_by_row(const Game& game);

/// The same moves in the form that a sweep is quickest with. Three in four lead straight to a
/// representative, and those can share one shuffle. So each row has two lists: the links that need
/// no turning, and then the others. Repeats fill each up to a multiple of `kLinksAtOnce`.
struct SweepLinks {
  static constexpr std::size_t kLinksAtOnce = 4;

  explicit SweepLinks(const LinkLists& moves);

  std::span<const Link> straight(std::size_t row) const { return lists_.list(2 * row); }
  std::span<const Link> turned(std::size_t row) const { return lists_.list(2 * row + 1); }

 private:
  LinkLists lists_;
};

}  // namespace teeko
