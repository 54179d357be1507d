#include "solver/proof/drop_check.hpp"

#include <algorithm>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {

DropCheck::DropCheck(const Table& table, GoalPlace goal)
    : table_(table),
      goal_(goal),
      pieces_(table.all_pieces() - 2),
      sign_(table.game().choice_sign(pieces_)),
      white_sets_(choose(table.game().board().cell_count(), pieces_ / 2)),
      best_(table.index(pieces_).rows().count() * white_sets_, Merit::none),
      row_locks_(table.index(pieces_).rows().count()) {
  for_each_subset(table.game().board().cells(), pieces_ / 2, [&](CellSet white, std::size_t) {
    for (int symmetry = 0; symmetry < table.game().board().symmetry_count(); ++symmetry)
      turned_[symmetry].push_back(
          subset_rank(table.index(pieces_).symmetries().apply(symmetry, white)));
  });
}

void DropCheck::add_row(std::size_t row, std::span<const Distance> children) {
  const LayerIndex& index = table_.index(pieces_ + 1);
  std::vector<Merit> choices(children.size());
  fill_merits(children, choices, sign_);
  for_each_special_position(table_.game(), index, row, [&](const Position& child, CellSet white) {
    if (!table_.game().ban_on_drop(child).empty()) choices[index.column(row, white)] = Merit::none;
  });
  std::vector<Merit> by_rank(white_sets_, Merit::none);
  index.for_each_column_rank(
      row, [from = choices.data(), to = by_rank.data()](std::size_t column, std::size_t white) {
        to[white] = from[column];
      });
  std::vector<Merit> turned(white_sets_);
  const CellSet black = index.rows().representative(row);
  for (const Cell dropped : black) {
    const auto parent = table_.index(pieces_).rows().member(black.without(dropped));
    Merit* const best = &best_[parent.set_class * white_sets_];
    const std::lock_guard lock(row_locks_[parent.set_class]);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (!parent.has(symmetry)) continue;
      for (std::size_t white = 0; symmetry != 0 && white < white_sets_; ++white)
        turned[turned_[symmetry][white]] = by_rank[white];
      const Merit* const offered = symmetry == 0 ? by_rank.data() : turned.data();
      for (std::size_t white = 0; white < white_sets_; ++white)
        best[white] = std::max(best[white], offered[white]);
    }
  }
}

void DropCheck::finish(ProofLedger& ledger) const {
  const LayerIndex& index = table_.index(pieces_);
  const auto stored = table_.layer(goal_, pieces_);
  const Game& game = table_.game();
  parallel_for(index.rows().count(), [&](std::size_t row) {
    index.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
      if (!game.legal(position)) return;  // the ledger checks those
      const Outcome outcome = game.outcome(position);
      const Merit best = best_[row * white_sets_ + subset_rank(position.waiting)];
      ledger.compare(position, goal_, stored[entry],
                     outcome.over() ? outcome.distance(game.points_of(goal_))
                                    : to_distance(sign_ * best).before());
    });
  });
}

}  // namespace teeko
