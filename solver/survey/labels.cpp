#include "solver/survey/labels.hpp"

#include "core/platform/parallel.hpp"
#include "solver/play/answer.hpp"

namespace teeko {
namespace {

constexpr std::size_t kPositionsPerTask = 256;

/// `next_value(position)` is asked about the position and then about each of its children.
template <class NextValue>
LabelledPosition labelled(const Game& game, const Position& position, NextValue next_value) {
  const Side chooser = game.chooser(position);
  return {position, next_value(position),
          most_preferred_moves(game, position, [&](const Position& child) {
            return next_value(child).before().seen_by(chooser, position.to_move).preference();
          })};
}

}  // namespace

std::vector<LabelledPosition> label_positions(const Solution& solution,
                                              std::span<const Position> positions) {
  std::vector<LabelledPosition> all(positions.size());
  if (solution.table().unpacked()) {
    parallel_for_each(all.size(), kPositionsPerTask, [&](std::size_t i) {
      all[i] = labelled(solution.game(), positions[i],
                        [&](const Position& of) { return solution.value(of); });
    });
    return all;
  }
  std::vector<Position> asked;
  for (const Position& position : positions) {
    asked.push_back(position);
    for (const Move move : solution.game().moves(position)) asked.push_back(position.after(move));
  }
  const std::vector<Value> values = solution.values(asked);
  auto value = values.begin();
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i] = labelled(solution.game(), positions[i], [&](const Position&) { return *value++; });
  return all;
}

}  // namespace teeko
