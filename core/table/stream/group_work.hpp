#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/table/stream/loss_check.hpp"
#include "core/table/stream/wins.hpp"

namespace teeko {

/// What one thread does with one group after another.
template <class Number>
class GroupWork {
 public:
  explicit GroupWork(const StreamParts<Number>& parts)
      : parts_(parts), movement_(parts), last_drop_(parts.last_drop), late_(game_.goals().size()) {
    for (std::size_t goal = 0; goal < game_.goals().size(); ++goal)
      by_goal_.push_back({{parts.movement, parts.loops}, {parts.last_drop, parts.loops}, {}});
  }

  /// Compares with what `last` predicted, and offers to `next`. False if some loss is too long for
  /// `Number`.
  bool serve(GoalPlace goal, std::size_t group, Pass last, Pass next) {
    if (!movement_.load(goal, group, by_goal_[0].movement,
                        [](const Position&, std::size_t, Number, bool) {}))
      return false;
    compare_losses(movement_, last);
    offer_losses(movement_, next);
    return true;
  }

  /// For an own group, once all groups have served its `pass`.
  void finish(std::size_t group, Pass pass, const LateRowVisit& visit) {
    for (const GoalPlace goal : game_.goal_places()) make_rows(goal, group, pass);
    for (std::size_t lane = 0; lane < movement_.rows_in(group); ++lane) {
      for (const GoalPlace goal : game_.goal_places()) read_row(goal, group * kRows + lane);
      visit(group * kRows + lane, late_);
    }
  }

 private:
  using W = Worth<Number>;
  static constexpr std::size_t kRows = kLaneCount<Number>;

  struct GoalGroups {
    RowGroup<Number> movement;
    RowGroup<Number> last_drop;
    std::array<std::vector<CellSet>, kRows> in_zugzwang;
  };

  void make_rows(GoalPlace goal, std::size_t group, Pass pass) {
    GoalGroups& rows = by_goal_[number(goal)];
    std::vector<Number*> drawn;
    std::vector<Number*> banned;
    const auto note_special = [&](const Position& position, std::size_t lane, Number stored,
                                  bool legal) {
      if (!legal) return check_loss(movement_, position, stored, Distance::never());
      const auto entry = [&] { return &movement_.sheet[subset_rank(position.waiting)][lane]; };
      if (!game_.ban_on_drop(position).empty()) banned.push_back(entry());
      if (const Outcome outcome = game_.outcome(position); outcome.over()) {
        check_loss(movement_, position, stored, outcome.distance(game_.points_of(goal)));
        if (stored == W::kDraw) drawn.push_back(entry());
      }
    };
    movement_.load(goal, group, rows.movement, note_special);
    for (std::size_t other = 0; other < parts_.crossings.groups(); ++other) {
      for (int symmetry = 0; symmetry < parts_.crossings.turns(); ++symmetry) {
        collect_wins(movement_, {group, other, symmetry}, pass,
                     [&](std::size_t lane, CellSet set) { rows.in_zugzwang[lane].push_back(set); });
      }
    }
    for (Number* const worth : drawn) *worth = W::kDraw;
    rows.movement.copy_from(movement_.sheet, group);
    if (parts_.options.on_wrong_loss) predict_losses(movement_, pass);

    for (Number* const worth : banned) *worth = W::kNone;
    undo_last_drop();
    rows.last_drop.copy_from(last_drop_, group);
  }

  void undo_last_drop() const {
    const auto reverse_if_opponent_picks = [&](const Sheet<Number>& sheet) {
      if (game_.owner_picks(game_.board().all_pieces() - 1)) return;
      for (Lanes<Number>& line : sheet.by_rank()) {
        for (Number& worth : line) worth = W::reversed(worth);
      }
    };
    reverse_if_opponent_picks(movement_.sheet);
    for (std::size_t rank = 0; rank < parts_.drops.count(); ++rank)
      parts_.loops.greatest(&movement_.sheet[0], parts_.drops.of(rank), {}, last_drop_[rank]);
    reverse_if_opponent_picks(last_drop_);
    for (Lanes<Number>& line : last_drop_.by_rank()) {
      for (Number& worth : line) worth = W::before(worth);
    }
  }

  void read_row(GoalPlace goal, std::size_t row) {
    const auto widen = [](std::span<const Number> worths, std::vector<Distance>& distances) {
      distances.resize(worths.size());
      std::ranges::transform(worths, codes_of(std::span(distances)).begin(),
                             [](Number worth) { return W::code(worth); });
    };
    GoalGroups& rows = by_goal_[number(goal)];
    LateRow& late = late_[number(goal)];
    widen(rows.movement.row(row % kRows), late.movement);
    widen(rows.last_drop.row(row % kRows), late.last_drop);

    const LayerIndex& index = parts_.last_drop.index();
    for_each_special_position(game_, index, row, [&](const Position& position, CellSet white) {
      Distance& value = late.last_drop[index.column(row, white)];
      if (!game_.legal(position)) {
        value = Distance::never();
      } else if (const Outcome outcome = game_.outcome(position); outcome.over()) {
        value = outcome.distance(game_.points_of(goal));
      }
    });

    auto& sets = late.in_zugzwang = std::exchange(rows.in_zugzwang[row % kRows], {});
    std::ranges::sort(sets);
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
  }

  const StreamParts<Number>& parts_;
  const Game& game_ = parts_.file.game();
  GroupSheet<Number> movement_;
  Sheet<Number> last_drop_;
  std::vector<GoalGroups> by_goal_;
  std::vector<LateRow> late_;  ///< likewise
};

}  // namespace teeko
