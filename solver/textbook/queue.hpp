// Step 1. The idea is to work backward from the finished games, with a queue.
//
// A position is won as soon as one of its children is lost, and lost once the last of its children
// is won. So each position counts down its children, and each decided position tells its parents.
// The queue hands out the positions in the order of their distances, so a win goes by the quickest
// lost child, and a loss by the slowest won one. Whatever is never decided is a draw.
#pragma once

#include <cstdint>
#include <queue>
#include <vector>

#include "solver/textbook/distances.hpp"

namespace teeko::textbook {

/// The plainest numbering: a row for each waiting set, and a column for each set of the mover's.
/// Over half the entries of the movement layer go to waste, on sets that overlap.
class PairNumbering {
 public:
  explicit PairNumbering(Board board) : board_(board) {}

  std::size_t size(int pieces) const { return sets(pieces - pieces / 2) * sets(pieces / 2); }

  std::size_t number(const Position& position) const {
    return subset_rank(position.waiting) * sets(position.mover.size()) +
           subset_rank(position.mover);
  }

  /// How many positions have this one's number.
  static int weight(const Position&) { return 1; }

  template <class Visit>
  void for_each_position(int pieces, Visit visit) const {
    const Side to_move = pieces % 2 == 0 ? Side::black : Side::white;
    for_each_subset(board_.cells(), pieces - pieces / 2, [&](CellSet waiting, std::size_t) {
      for_each_subset(board_.cells() - waiting, pieces / 2, [&](CellSet mover, std::size_t) {
        visit(Position{mover, waiting, to_move});
      });
    });
  }

 private:
  std::size_t sets(int size) const { return choose(board_.cell_count(), size); }

  Board board_;
};

/// Takes back each move that can have led to `child`. Some of the parents are illegal or over.
template <class Visit>
void for_each_parent(const Game& game, const Position& child, Visit visit) {
  // Steps go both ways, and a step is legal if the position after it is.
  for (const Cell to : child.waiting) {
    for (const Cell from : game.steps_from(to) - child.occupied())
      visit(Position{child.waiting.without(to).with(from), child.mover});
  }
  if (const Position passed{child.waiting, child.mover}; game.blocked(passed)) visit(passed);
}

/// Solves a game with no limit, for players who play for `goal` points.
template <class Numbering>
Distances<Numbering> solve_by_queue(const Game& game, Points goal) {
  const Numbering numbering(game.board());
  Distances<Numbering> distances(game.board());
  std::queue<Position> decided;
  // The moves that are not yet known to lose. It is 0 for an illegal, finished or decided position.
  std::vector<std::uint16_t> open_moves(numbering.size(game.board().all_pieces()));

  numbering.for_each_position(game.board().all_pieces(), [&](const Position& position) {
    if (!game.legal(position)) return;
    if (const Outcome outcome = game.outcome(position); !outcome.over()) {
      open_moves[numbering.number(position)] =
          numbering.weight(position) * game.moves(position).size();
    } else if (outcome.distance(goal).decided()) {
      distances[position] = Distance::of(0);
      decided.push(position);
    }
  });

  for (; !decided.empty(); decided.pop()) {
    const Position child = decided.front();
    const Distance distance = distances[child];
    const int weight = numbering.weight(child);
    for_each_parent(game, child, [&](const Position& parent) {
      std::uint16_t& open = open_moves[numbering.number(parent)];
      if (open == 0) return;
      open = distance.is_loss() ? 0 : open - weight;
      if (open > 0) return;
      distances[parent] = distance.before();
      decided.push(parent);
    });
  }

  distances.solve_placement(game, goal);
  return distances;
}

}  // namespace teeko::textbook
