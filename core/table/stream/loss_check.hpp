// Holds the stored losses against their children, which takes no more memory than the wins do. Once
// an own group is whole, it *predicts* the positions that lead to its rows, into the squares that
// it has just emptied. In the next pass every group *compares* those with what it stores, before it
// fills them again.
#pragma once

#include "core/table/stream/group_sheet.hpp"

namespace teeko {

template <class Number>
void check_loss(const GroupSheet<Number>& rows, const Position& position, Number stored,
                Distance expected) {
  const auto& report = rows.parts.options.on_wrong_loss;
  if (report && Worth<Number>::distance(stored) != expected)
    report(position, rows.goal, Worth<Number>::distance(stored), expected);
}

/// A prediction is the best child's worth.
template <class Number>
void predict_losses(const GroupSheet<Number>& rows, Pass pass) {
  constexpr std::size_t kRows = kLaneCount<Number>;
  const Crossings& crossings = rows.crossings;
  LaneSquare<Number> by_mover{};  // what is left of an earlier square falls on no position
  LaneSquare<Number> by_waiting{};
  for (int symmetry = 0; symmetry < crossings.turns(); ++symmetry) {
    for (std::size_t other = 0; other < crossings.groups(); ++other) {
      const Square square{rows.group, other, symmetry};
      rows.expect(square, pass);
      const std::size_t first = crossings.first_list(other, inverse(symmetry));
      for (std::size_t i = 0; i < kRows; ++i) {
        if (crossings.may_meet(first + i, rows.group)) rows.best_step(first + i, by_mover[i]);
      }
      rows.parts.loops.transpose(by_mover[0].data(), kRows, by_waiting[0].data(), kRows);
      rows.for_each_stored_line(square, pass, [&](std::size_t list, Lanes<Number>& line) {
        line = by_waiting[list % kRows];
      });
    }
  }
}

/// It leaves out the finished games, which have no children.
template <class Number>
void compare_losses(const GroupSheet<Number>& losses, Pass pass) {
  using W = Worth<Number>;
  constexpr std::size_t kRows = kLaneCount<Number>;
  losses.for_each_stored_line(pass, [&](std::size_t list, const Lanes<Number>& children) {
    losses.expect_line_after(list);
    const Lanes<Number>& stored = losses.line_of(list);
    Lanes<Number> differences;  // NOLINT(*-member-init): filled next
    for (std::size_t lane = 0; lane < kRows; ++lane) {
      // A win is stored as a draw, and where there is no position the minimum is 0.
      const Number loss = std::max(static_cast<Number>(~children[lane]), W::kDraw);
      differences[lane] = std::min<Number>(stored[lane], loss ^ stored[lane]);
    }
    for_each_set_lane(differences, [&](std::size_t lane) {
      const Position position{losses.index.rows().representative(losses.group * kRows + lane),
                              losses.steps.set(list)};
      const bool fills_up =
          list % kRows >= losses.rows_in(list / kRows % losses.crossings.groups());
      if (!fills_up && !losses.game.outcome(position).over())
        check_loss(losses, position, stored[lane], W::distance(W::before(children[lane])));
    });
  });
}

}  // namespace teeko
