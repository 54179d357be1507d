#include "solver/proof/movement_check.hpp"

#include <algorithm>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"

namespace teeko {
namespace {

/// This code and all longer ones share their byte.
constexpr std::uint16_t kLongWin = Distance::of(251).code();

/// A number that whoever moves there wants as small as possible: 0 unless the child is won, and
/// otherwise the negative of the code that it gives its parent.
constexpr std::uint8_t byte_of_child(std::uint16_t code) {
  const Distance parent = Distance::from_code(std::min(code, kLongWin)).before();
  return Distance::from_code(code).is_win() ? -parent.code() : 0;
}

constexpr std::uint8_t byte_of_loss(std::uint16_t code) {
  return std::min<std::uint16_t>(code, kLongWin + 1);
}

}  // namespace

MovementCheck::MovementCheck(const Game& game, GoalPlace goal, const StepLists& steps,
                             ProofLedger& ledger)
    : game_(game),
      goal_(goal),
      steps_(steps),
      ledger_(ledger),
      index_(LayerIndex::of_movement(game.board())),
      children_(game.board()),
      losses_(game.board()) {}

void MovementCheck::add_row(std::size_t row, const LateRow& late) {
  const std::size_t place = count_++;
  rows_[place].number = row;
  rows_[place].children = late.movement;
  rows_[place].losses = late.swapped;
  const CellSet waiting = index_.rows().representative(row);
  const CellSet free = game_.board().cells() - waiting;
  const auto children = children_.set_row(place, free, codes_of(std::span(late.movement)),
                                          [](std::uint16_t code) { return byte_of_child(code); });
  const auto losses = losses_.set_row(place, free, codes_of(std::span(late.swapped)),
                                      [](std::uint16_t code) { return byte_of_loss(code); });

  for_each_special_position(game_, index_, row, [&](const Position& child, CellSet moved) {
    if (!game_.legal(child)) children[subset_rank(moved)] = Group::kAbsent;
  });
  game_.for_each_special_partner(waiting, waiting.size(), [&](CellSet mover) {
    if (game_.legal({mover, waiting})) check_plainly({mover, waiting}, place);
    losses[subset_rank(mover)] = Group::kAbsent;
  });
  if (count_ == rows_.size()) finish();
}

void MovementCheck::check_plainly(const Position& position, std::size_t place) {
  const Row& row = rows_[place];
  const Distance expected =
      one_ply_back(game_, position, game_.points_of(goal_), [&](const Position& child) {
        return row.children[index_.column(row.number, child.waiting)];
      });
  const Distance stored = row.losses[index_.column(row.number, position.mover)];
  if (stored.decided() || expected.is_loss()) ledger_.compare(position, goal_, stored, expected);
}

void MovementCheck::finish() {
  if (count_ == 0) return;
  for (std::size_t place = count_; place < rows_.size(); ++place) losses_.clear_row(place);
  children_.join();
  losses_.join();
  for (std::size_t mover = 0; mover < steps_.set_count(); ++mover) {
    const auto best_child = children_.least(steps_.of(mover));
    const auto stored = losses_[mover];
    Group::Numbers doubtful{};
    for (std::size_t place = 0; place < doubtful.size(); ++place) {
      // With no child the mover is blocked, which is for the game to judge.
      const std::uint8_t best = best_child[place];
      doubtful[place] = static_cast<int>(stored[place] != Group::kAbsent) &
                        (static_cast<int>(static_cast<std::uint8_t>(stored[place] + best) != 0) |
                         static_cast<int>(best == Group::kAbsent) |
                         static_cast<int>(best == byte_of_child(kLongWin)));
    }
    if (const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(doubtful);
        (words[0] | words[1] | words[2] | words[3]) == 0)
      continue;
    for (std::size_t place = 0; place < count_; ++place) {
      const CellSet waiting = index_.rows().representative(rows_[place].number);
      if (doubtful[place] != 0) check_plainly({subset_at(mover, waiting.size()), waiting}, place);
    }
  }
  count_ = 0;
}

}  // namespace teeko
