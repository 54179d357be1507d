// The perfect hash. A layer holds the positions with one number of pieces. One side's set picks
// the row and the other's the column:
//
//   index = class of the row set × row length + rank of the column set among the free cells
//
// after both are turned so that the row set is its class's representative. The row set is Black's
// during placement and the mover's during movement. Every index stands for exactly one pair of a
// representative and a set that is disjoint from it.
#pragma once

#include <cassert>
#include <cstdint>
#include <utility>

#include "core/game/position.hpp"
#include "core/index/set_classes.hpp"

namespace teeko {

class LayerIndex {
 public:
  /// The index of the layer with `pieces`. It is built on first use and then shared.
  static const LayerIndex& of(Board board, int pieces);

  static const LayerIndex& of_movement(Board board) { return of(board, board.all_pieces()); }

  LayerIndex(Board board, int pieces);

  Board board() const { return board_; }
  int pieces() const { return pieces_; }
  bool is_movement() const { return pieces_ == board_.all_pieces(); }
  int column_set_size() const { return pieces_ / 2; }
  const Symmetries& symmetries() const { return symmetries_; }
  const SetClasses& rows() const { return rows_; }
  const SetClasses& column_classes() const { return column_classes_; }
  std::uint64_t row_length() const { return row_length_; }
  std::uint64_t size() const { return rows_.count() * row_length_; }

  /// The row set and the column set of a position.
  std::pair<CellSet, CellSet> sets_of(const Position& position) const {
    return pieces_ % 2 == 0 ? std::pair(position.mover, position.waiting)
                            : std::pair(position.waiting, position.mover);
  }

  /// The position at clock 0 with these sets.
  Position position_of(CellSet row_set, CellSet column_set) const {
    return pieces_ % 2 == 0 ? Position{row_set, column_set, Side::black}
                            : Position{column_set, row_set, Side::white};
  }

  std::pair<std::size_t, std::size_t> row_and_column(const Position& position) const {
    assert(holds(position));
    const auto [row_set, column_set] = sets_of(position);
    const auto member = rows_.member(row_set);
    const std::size_t row = member.set_class;
    assert(symmetries_.apply(member.first_symmetry(), row_set) == rows_.representative(row));
    return {row, column(row, symmetries_.apply(member.first_symmetry(), column_set))};
  }

  std::uint64_t rank(const Position& position) const {
    const auto [row, column] = row_and_column(position);
    return row * row_length_ + column;
  }

  /// The index of `column_set` beside the representative of `row`.
  std::uint64_t rank_in_row(std::size_t row, CellSet column_set) const {
    return row * row_length_ + column(row, column_set);
  }

  Position unrank(std::uint64_t index) const;

  /// Calls `visit(column set, its subset rank)` for the entries of `row`, in the order of the
  /// index.
  template <class Visit>
  void for_each_column(std::size_t row, Visit visit) const {
    for_each_subset(board_.cells() - rows_.representative(row), column_set_size(), visit);
  }

  /// The same for loops that must be quick: `visit(column, subset rank)`.
  template <class Visit>
  void for_each_column_rank(std::size_t row, Visit visit) const {
    for_each_subset_rank(board_.cells() - rows_.representative(row), column_set_size(), visit);
  }

  /// Calls `visit(position, index)` for the entries of `row`, in order.
  template <class Visit>
  void for_each_position(std::size_t row, Visit visit) const {
    const CellSet row_set = rows_.representative(row);
    std::uint64_t index = row * row_length_;
    for_each_column(row, [&](CellSet column_set, std::size_t) {
      visit(position_of(row_set, column_set), index++);
    });
  }

  /// A row whose set is symmetric holds some positions more than once. This is true for just one
  /// entry of each class of symmetric positions. `position` must come from this index.
  bool leads_its_class(const Position& position) const;

  /// That entry, for any position of the layer.
  std::uint64_t leading_entry(const Position& position) const;

  /// The place of `column_set` within `row`.
  std::size_t column(std::size_t row, CellSet column_set) const {
    assert(column_set.size() == column_set_size());
    assert(!column_set.overlaps(rows_.representative(row)));
    const std::uint8_t* const free_place = &free_places_[row * board_.cell_count()];
    std::size_t rank = 0;
    int k = 0;
    for (const Cell cell : column_set) rank += choose(free_place[number(cell)], ++k);
    assert(rank < row_length_);
    return rank;
  }

  /// Whether `position` belongs to this layer.
  bool holds(const Position& position) const {
    return position.mover.size() == pieces_ / 2 && position.pieces() == pieces_ &&
           !position.mover.overlaps(position.waiting) &&
           (position.occupied() - board_.cells()).empty();
  }

 private:
  Board board_;
  int pieces_;
  Symmetries symmetries_;
  const SetClasses& rows_;
  const SetClasses& column_classes_;
  std::uint64_t row_length_;
  std::vector<std::uint8_t> free_places_;  ///< by row and cell: how many free cells come before it
};

}  // namespace teeko
