#include "solver/proof/drop_check.hpp"

#include <algorithm>

#include "core/platform/parallel.hpp"
#include "core/table/last_drop.hpp"

namespace teeko {
namespace {

constexpr int kPieces = kAllPieces - 2;

}  // namespace

DropCheck::DropCheck(const Table& table, GoalPlace goal)
    : table_(table),
      goal_(goal),
      sign_(table.game().choice_sign(kPieces)),
      white_sets_(choose(table.game().board().cell_count(), kPieces / 2)),
      best_(table.index(kPieces).rows().count() * white_sets_, Merit::none),
      row_locks_(table.index(kPieces).rows().count()) {
  static_assert(choose(kMostCells, kPieces / 2) <= UINT16_MAX);
  for_each_subset(table.game().board().cells(), kPieces / 2, [&](CellSet white, std::size_t) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
      turned_[symmetry].push_back(
          subset_rank(table.index(kPieces).symmetries().apply(symmetry, white)));
  });
}

void DropCheck::add_row(std::size_t row, std::span<const Distance> children) {
  const LayerIndex& index = table_.index(kPieces + 1);
  const auto choices = drop_choices(table_.game(), kPieces + 1, row, children);
  std::vector<Merit> by_rank(white_sets_, Merit::none);
  index.for_each_column_rank(
      row, [from = choices.data(), to = by_rank.data()](std::size_t column, std::size_t white) {
        to[white] = from[column];
      });
  std::vector<Merit> turned(white_sets_);
  const CellSet black = index.rows().representative(row);
  for (const Cell dropped : black) {
    const auto parent = table_.index(kPieces).rows().member(black.without(dropped));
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

// With three pieces each, every position is legal and no game is over.
void DropCheck::finish(ProofLedger& ledger) const {
  const LayerIndex& index = table_.index(kPieces);
  const auto stored = table_.layer(goal_, kPieces);
  parallel_for(index.rows().count(), [&](std::size_t row) {
    index.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
      const Merit best = best_[row * white_sets_ + subset_rank(position.waiting)];
      ledger.compare(position, goal_, stored[entry], to_distance(sign_ * best).before());
    });
  });
}

}  // namespace teeko
