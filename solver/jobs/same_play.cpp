#include "solver/jobs/same_play.hpp"

#include <atomic>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

/// Games differ only in positions that are special to one of them.
template <class Ruling>
bool agree_on_layer(GoalGame one, GoalGame other, int pieces, Ruling ruling) {
  const LayerIndex& index = LayerIndex::of(one.game.board(), pieces);
  std::atomic<bool> same{true};
  const auto compare_row = [&](std::size_t row) {
    if (!same) return;
    bool agree = true;
    const auto compare = [&](const Position& position, CellSet) {
      agree = agree && ruling(one, position) == ruling(other, position);
    };
    for_each_special_position(one.game, index, row, compare);
    if (!one.game.is_special(index.rows().representative(row))) {
      for_each_special_position(other.game, index, row, [&](const Position& position, CellSet set) {
        if (!one.game.is_special(set)) compare(position, set);
      });
    }
    if (!agree) same = false;
  };
  compare_row(0);  // most games differ at once
  if (same) parallel_for(index.rows().count(), compare_row);
  return same;
}

enum class Standing { illegal, lost, drawn, must_pass, in_play };

Standing standing_of(GoalGame played, const Position& position) {
  if (!played.game.legal(position)) return Standing::illegal;
  if (const Outcome outcome = played.game.outcome(position); outcome.over())
    return outcome.distance(played.goal).decided() ? Standing::lost : Standing::drawn;
  return played.game.blocked(position) ? Standing::must_pass : Standing::in_play;
}

bool may_be_dropped_into(GoalGame played, const Position& position) {
  return played.game.ban_on_drop(position).empty();
}

}  // namespace

bool same_play(GoalGame one, GoalGame other, int pieces) {
  if (one.game.board() != other.game.board()) return false;
  for (const Cell cell : one.game.board().cells()) {
    if (one.game.steps_from(cell) != other.game.steps_from(cell)) return false;
  }
  const int all_pieces = one.game.board().all_pieces();
  if (!agree_on_layer(one, other, all_pieces, standing_of)) return false;
  for (; pieces < all_pieces; ++pieces) {
    if (one.game.owner_picks(pieces) != other.game.owner_picks(pieces) ||
        !agree_on_layer(one, other, pieces, standing_of) ||
        !agree_on_layer(one, other, pieces + 1, may_be_dropped_into))
      return false;
  }
  return true;
}

}  // namespace teeko
