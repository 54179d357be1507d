#pragma once

#include <algorithm>

#include "core/index/special_positions.hpp"
#include "core/table/stream/stream_parts.hpp"
#include "core/table/stream/worth.hpp"

namespace teeko {

/// The worths of one group of the movement layer for one goal, and its squares in the store. A
/// `list` is a set, by its place in the steps of Crossings.
template <class Number>
class GroupSheet {
 public:
  using Line = Lanes<Number>;
  static constexpr std::size_t kRows = kLaneCount<Number>;

  explicit GroupSheet(const StreamParts<Number>& shared) : parts(shared), sheet(shared.movement) {}

  /// Takes in the stored losses of a group by way of `rows`, with no illegal position. It calls
  /// `special(position, lane, what is stored, whether it is legal)` on the way. False if some loss
  /// is too long for `Number`.
  template <class Special>
  bool load(GoalPlace new_goal, std::size_t new_group, const RowGroup<Number>& rows,
            Special special) {
    goal = new_goal;
    group = new_group;
    const std::size_t per_block = BlockLayout(index).rows_per_block();
    PlainBlock block;
    for (std::size_t lane = 0; lane < rows_in(group); ++lane) {
      const std::size_t row = group * kRows + lane;
      if (lane == 0 || row % per_block == 0)
        block = parts.file.read_block(goal, index.pieces(), row / per_block);
      const auto worths = rows.row(lane);
      if (!read_worths(block, row % per_block * worths.size(), worths)) return false;
      for_each_special_position(game, index, row, [&](const Position& position, CellSet waiting) {
        Number& worth = worths[index.column(row, waiting)];
        const bool legal = game.legal(position);
        special(position, lane, worth, legal);
        if (!legal) worth = Worth<Number>::kNone;
      });
    }
    for (std::size_t lane = rows_in(group); lane < kRows; ++lane)
      std::ranges::fill(rows.row(lane), Worth<Number>::kNone);
    rows.copy_to(sheet, group);
    return true;
  }

  /// The last group may not be full.
  std::size_t rows_in(std::size_t any_group) const {
    return std::min(kRows, index.rows().count() - any_group * kRows);
  }

  /// The positions in which the set of `list` waits.
  Line& line_of(std::size_t list) const { return sheet[steps.rank(list)]; }

  /// Starts to fetch that line for the next square.
  void expect_line_after(std::size_t list) const {
    __builtin_prefetch(&line_of(std::min(list + kRows, steps.count() - 1)), 0, 2);
  }

  /// The best children of the positions in which the set of `list` moves, and the rows' sets wait.
  /// With no step and no pass the game is over, and the result means nothing.
  void best_step(std::size_t list, Line& best) const {
    parts.loops.greatest(&sheet[0], steps.of(list), passes_ ? line_of(list) : kDraws, best);
  }

  /// Calls `visit(list, line)` for the lines that the store has of a square.
  template <class Visit>
  void for_each_stored_line(Square square, Pass pass, Visit visit) const {
    Line* line = parts.store.lines(goal, square, pass);
    const std::size_t first = crossings.first_list(square.own, square.symmetry);
    for (std::size_t list = first; list < first + kRows; ++list) {
      if (crossings.may_meet(list, square.other)) visit(list, *line++);
    }
  }

  /// The same for all squares of a pass in which this group is the other one.
  template <class Visit>
  void for_each_stored_line(Pass pass, Visit visit) const {
    for (int symmetry = 0; symmetry < crossings.turns(); ++symmetry) {
      for (std::size_t own = pass.first; own < pass.last; ++own) {
        if (own + 1 < pass.last) expect({own + 1, group, symmetry}, pass);
        for_each_stored_line({own, group, symmetry}, pass, visit);
      }
    }
  }

  /// Starts to fetch a square of the store.
  void expect(Square square, Pass pass) const {
    const Line* const lines = parts.store.lines(goal, square, pass);
    for (std::size_t i = 0; i < kRows; ++i) __builtin_prefetch(lines + i, 0, 2);
  }

  const StreamParts<Number>& parts;
  const Game& game = parts.file.game();
  const LayerIndex& index = parts.movement.index();
  const Crossings& crossings = parts.crossings;
  const MoveLists& steps = crossings.steps();
  GoalPlace goal = GoalPlace::first;
  std::size_t group = 0;
  Sheet<Number> sheet;

 private:
  static constexpr Line kDraws = [] {
    Line draws{};
    draws.fill(Worth<Number>::kDraw);
    return draws;
  }();

  static bool read_worths(const PlainBlock& block, std::size_t first, std::span<Number> worths) {
    if constexpr (sizeof(Number) > 1) {
      for (std::size_t i = 0; i < worths.size(); ++i)
        worths[i] = Worth<Number>::of_stored(block[first + i].code());
      return true;
    } else {
      const auto codes = block.short_codes();
      if (!codes) return false;
      const Number* const from = &(*codes)[first];
      Number longest = 0;
      for (std::size_t i = 0; i < worths.size(); ++i) {
        longest = std::max(longest, from[i]);
        worths[i] = Worth<Number>::of_stored(from[i]);
      }
      return longest <= Worth<Number>::kLongestCode;
    }
  }

  bool passes_ = game.rules().blocked == Blocked::pass;
};

}  // namespace teeko
