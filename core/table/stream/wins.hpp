// A win is one ply more than its quickest lost child. In each pass every group *offers* its losses
// to the pass's own groups, and then each of those *collects* its wins.
//
// The loops over lanes have no branch, so that they vectorise.
#pragma once

#include "core/table/stream/group_sheet.hpp"

namespace teeko {

/// What is offered is a draw or a loss, so its top bit is free. It is cleared for a zugzwang.
template <class Number>
inline constexpr Number kNoZugzwang = Worth<Number>::kDraw;

template <class Number>
void offer_losses(const GroupSheet<Number>& losses, Pass pass) {
  const auto plies = losses.parts.options.zugzwang_plies;
  const Number too_late_to_lose = Worth<Number>::below_losses_under(plies ? *plies + 1 : 0);
  const Number too_late_to_win = Worth<Number>::below_losses_under(plies.value_or(0));
  losses.for_each_stored_line(pass, [&](std::size_t list, Lanes<Number>& offered) {
    Lanes<Number> best;  // NOLINT(*-member-init): filled next
    losses.best_step(list, best);
    const Lanes<Number> swapped = losses.line_of(list);
    Lanes<Number> line;  // NOLINT(*-member-init): filled next
    for (std::size_t lane = 0; lane < line.size(); ++lane) {
      const Number if_lost = swapped[lane] > too_late_to_lose ? kNoZugzwang<Number> : 0;
      const Number cleared = best[lane] > too_late_to_win ? 0 : if_lost;
      line[lane] = (best[lane] | kNoZugzwang<Number>)^cleared;
    }
    offered = line;
  });
}

/// Adds the wins of one square to the losses in `rows`. It calls `in_zugzwang(lane, waiting set)`,
/// more than once for a symmetric set.
template <class Number, class Visit>
void collect_wins(const GroupSheet<Number>& rows, Square square, Pass pass, Visit in_zugzwang) {
  constexpr std::size_t kRows = kLaneCount<Number>;
  const Crossings& crossings = rows.crossings;
  const std::size_t own = crossings.first_list(square.own, square.symmetry);
  const std::size_t first = crossings.first_list(square.other, inverse(square.symmetry));

  // A line that is left out gets the next one's lanes, which no position reads.
  LaneSquare<Number> by_mover;  // NOLINT(*-member-init): filled next
  const Lanes<Number>* line = rows.parts.store.lines(rows.goal, square, pass);
  for (std::size_t i = 0; i < kRows; ++i) {
    __builtin_prefetch(line + kRows, 0, 2);
    rows.expect_line_after(first + i);
    by_mover[i] = *line;
    line += static_cast<int>(crossings.may_meet(own + i, square.other));
  }
  LaneSquare<Number> children;  // NOLINT(*-member-init): filled next
  rows.parts.loops.transpose(by_mover[0].data(), kRows, children[0].data(), kRows);

  for (std::size_t i = 0; i < kRows; ++i) {
    if (!crossings.may_meet(first + i, square.own)) continue;
    Lanes<Number> worths = rows.line_of(first + i);
    Lanes<Number> zugzwangs;  // NOLINT(*-member-init): filled next
    for (std::size_t lane = 0; lane < kRows; ++lane) {
      const Number stored = worths[lane];
      const Number win = Worth<Number>::reversed(children[i][lane] | kNoZugzwang<Number>);
      const Number if_not_lost = -static_cast<Number>(stored == Worth<Number>::kDraw);
      zugzwangs[lane] = std::min<Number>(stored, ~children[i][lane] & kNoZugzwang<Number>);
      worths[lane] = stored ^ ((stored ^ win) & if_not_lost);
    }
    rows.line_of(first + i) = worths;
    for_each_set_lane(zugzwangs,
                      [&](std::size_t lane) { in_zugzwang(lane, rows.steps.set(first + i)); });
  }
}

}  // namespace teeko
