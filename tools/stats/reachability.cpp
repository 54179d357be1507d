#include "tools/stats/reachability.hpp"

#include <atomic>

#include "core/platform/parallel.hpp"

namespace teeko {

template <class HasParent>
bool Reachability::grow(int pieces, Side to_move, HasParent has_parent) {
  const LayerIndex& index = *indexes_[pieces];
  Rows& rows = stages_[stage(pieces, to_move)];
  std::atomic<bool> grew{false};
  parallel_for(rows.size(), [&](std::size_t row) {
    const std::uint64_t first = row * index.row_length();
    const std::size_t before = rows[row].count();
    index.for_each_position(row, [&](Position position, std::uint64_t entry) {
      position.to_move = to_move;
      if (!rows[row][entry - first] && game_.legal(position) && has_parent(position))
        rows[row].set(entry - first);
    });
    if (rows[row].count() != before) grew = true;
  });
  return grew;
}

Reachability::Reachability(const Rules& rules) : game_(rules.without_limit()) {
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    const LayerIndex& index = LayerIndex::of(rules.board, pieces);
    indexes_[pieces] = &index;
    stages_[pieces].assign(index.rows().count(), boost::dynamic_bitset<>(index.row_length()));
  }
  stages_.back() = stages_[kAllPieces];

  stages_[0][0].set();
  const auto side_after = [](int plies) { return plies % 2 == 0 ? Side::black : Side::white; };
  for (int pieces = 1; pieces <= kAllPieces; ++pieces) {
    grow(pieces, side_after(pieces),
         [this](const Position& position) { return follows_drop(position); });
  }
  for (int clock = 1; clock <= rules.limit_plies.value_or(kLongestClock); ++clock) {
    if (!grow(kAllPieces, side_after(clock),
              [this](const Position& position) { return follows_step(position); }))
      break;
  }
}

bool Reachability::goes_on_from(const Position& parent) const {
  return contains(parent) && !game_.outcome(parent).over();
}

[[gnu::flatten]] bool Reachability::follows_drop(const Position& position) const {
  if (!game_.ban_on_drop(position).empty()) return false;
  for (const Cell cell : position.waiting) {
    if (goes_on_from({position.waiting.without(cell), position.mover, opponent(position.to_move)}))
      return true;
  }
  return false;
}

// A step can be taken back, so the parents are the children with the sides swapped.
bool Reachability::follows_step(const Position& position) const {
  const Position unmoved{position.waiting, position.mover, opponent(position.to_move)};
  for (const Cell from : unmoved.mover) {
    for (const Cell to : game_.steps_from(from) - unmoved.occupied()) {
      if (goes_on_from({unmoved.mover.without(from).with(to), unmoved.waiting, unmoved.to_move}))
        return true;
    }
  }
  return game_.blocked(unmoved) && goes_on_from(unmoved);
}

bool Reachability::contains(const Position& position) const {
  const int pieces = position.pieces();
  const auto [row, column] = indexes_[pieces]->row_and_column(position);
  return stages_[stage(pieces, position.to_move)][row][column];
}

std::uint64_t Reachability::count(int pieces) const {
  const Rows& rows = stages_[pieces];
  const Rows& white_rows = stages_[stage(pieces, Side::white)];
  std::uint64_t pairs = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    pairs += indexes_[pieces]->rows().class_size(row) * (rows[row] | white_rows[row]).count();
  }
  return pairs;
}

}  // namespace teeko
