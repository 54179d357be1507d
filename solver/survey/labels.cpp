#include "solver/survey/labels.hpp"

#include "core/platform/parallel.hpp"
#include "solver/play/answer.hpp"

namespace teeko {
namespace {

constexpr std::size_t kPositionsPerTask = 256;

/// `label(position, next_value)` must ask `next_value` about the position, and then about each of
/// its children.
template <class Labelled, class Label>
std::vector<Labelled> label_each(const Solution& solution, std::span<const Position> positions,
                                 Label label) {
  std::vector<Labelled> all(positions.size());
  if (solution.table().unpacked()) {
    parallel_for_each(all.size(), kPositionsPerTask, [&](std::size_t i) {
      all[i] = label(positions[i], [&](const Position& of) { return solution.value(of); });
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
    all[i] = label(positions[i], [&](const Position&) { return *value++; });
  return all;
}

int preference_of_move(const Game& game, const Position& position, Value of_move) {
  return of_move.seen_by(game.chooser(position), position.to_move).preference();
}

}  // namespace

std::vector<LabelledPosition> label_positions(const Solution& solution,
                                              std::span<const Position> positions) {
  const Game& game = solution.game();
  return label_each<LabelledPosition>(
      solution, positions, [&](const Position& position, auto next_value) {
        return LabelledPosition{position, next_value(position),
                                most_preferred_moves(game, position, [&](const Position& child) {
                                  return preference_of_move(game, position,
                                                            next_value(child).before());
                                })};
      });
}

std::vector<std::vector<ValuedMove>> value_moves(const Solution& solution,
                                                 std::span<const Position> positions) {
  const Game& game = solution.game();
  return label_each<std::vector<ValuedMove>>(
      solution, positions, [&](const Position& position, auto next_value) {
        next_value(position);
        const MoveList moves = game.moves(position);
        std::vector<ValuedMove> valued(moves.size());
        int most = std::numeric_limits<int>::min();
        for (std::size_t i = 0; i < moves.size(); ++i) {
          valued[i] = {moves[i], next_value(position.after(moves[i])).before()};
          most = std::max(most, preference_of_move(game, position, valued[i].value));
        }
        for (ValuedMove& one : valued)
          one.best = preference_of_move(game, position, one.value) == most;
        return valued;
      });
}

}  // namespace teeko
