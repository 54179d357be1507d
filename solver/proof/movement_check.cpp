#include "solver/proof/movement_check.hpp"

#include <algorithm>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"

namespace teeko {
namespace {

/// In place of a merit: more than any, so that nobody chooses it.
constexpr std::int16_t kNoChild = number(Merit::top);

/// In place of a loss: there is no such position, or it has been checked by itself.
constexpr std::int16_t kNothingToCheck = -1;

}  // namespace

MovementCheck::MovementCheck(const Game& game, GoalPlace goal, const StepLists& steps,
                             ProofLedger& ledger)
    : game_(game),
      goal_(goal),
      steps_(steps),
      ledger_(ledger),
      index_(LayerIndex::of(game.board(), kAllPieces)),
      merits_(index_.row_length()),
      children_(steps.set_count()),
      losses_(steps.set_count()) {}

void MovementCheck::add_row(std::size_t row, const LateRow& late) {
  const std::size_t place = waiting_sets_.size();
  const CellSet waiting = waiting_sets_.emplace_back(index_.rows().representative(row));
  const auto children = children_.row(place);
  const auto losses = losses_.row(place);
  std::ranges::fill(children, kNoChild);
  std::ranges::fill(losses, kNothingToCheck);
  fill_merits(late.movement, merits_);
  const Merit* const merits = merits_.data();
  const auto swapped = codes_of(late.swapped);
  index_.for_each_column_rank(row, [=](std::size_t column, std::size_t rank) {
    children[rank] = number(merits[column]);
    losses[rank] = static_cast<std::int16_t>(swapped[column]);
  });

  for_each_special_position(game_, index_, row, [&](const Position& child, CellSet moved) {
    if (!game_.legal(child)) children[subset_rank(moved)] = kNoChild;
  });
  game_.for_each_special_partner(waiting, kPiecesEach, [&](CellSet mover) {
    if (game_.legal({mover, waiting})) check_plainly({mover, waiting}, place);
    losses[subset_rank(mover)] = kNothingToCheck;
  });
  if (waiting_sets_.size() == InterleavedRows<std::int16_t>::kRows) finish();
}

void MovementCheck::check_plainly(const Position& position, std::size_t place) {
  const Distance expected =
      one_ply_back(game_, position, game_.points_of(goal_), [&](const Position& child) {
        return to_distance(merit_numbered(children_.row(place)[subset_rank(child.waiting)]));
      });
  const auto stored = Distance::from_code(losses_.row(place)[subset_rank(position.mover)]);
  if (stored.decided() || expected.is_loss()) ledger_.compare(position, goal_, stored, expected);
}

void MovementCheck::finish() {
  constexpr std::size_t kRows = InterleavedRows<std::int16_t>::kRows;
  if (waiting_sets_.empty()) return;
  for (std::size_t place = waiting_sets_.size(); place < kRows; ++place)
    std::ranges::fill(losses_.row(place), kNothingToCheck);
  children_.join();
  losses_.join();
  for (std::size_t mover = 0; mover < steps_.set_count(); ++mover) {
    const auto worst_child = children_.least(steps_.of(mover), kNoChild);
    const auto stored = losses_[mover];
    std::array<std::int16_t, kRows> doubtful{};
    for (std::size_t place = 0; place < kRows; ++place) {
      // Lost if even the worst child is won. With no child the mover is blocked, which is for the
      // game to judge.
      const Merit worst = std::max(merit_numbered(worst_child[place]), Merit::draw);
      const auto loss = static_cast<std::int16_t>(code_of(one_ply_longer(worst)));
      doubtful[place] = static_cast<std::int16_t>(stored[place] != kNothingToCheck) &
                        (static_cast<std::int16_t>(stored[place] != loss) |
                         static_cast<std::int16_t>(worst_child[place] == kNoChild));
    }
    if (std::bit_cast<std::array<std::uint64_t, 4>>(doubtful) == std::array<std::uint64_t, 4>{})
      continue;
    for (std::size_t place = 0; place < kRows; ++place) {
      if (doubtful[place] != 0)
        check_plainly({subset_at(mover, kPiecesEach), waiting_sets_[place]}, place);
    }
  }
  waiting_sets_.clear();
}

}  // namespace teeko
