#include "tests/oracle/plain_solver.hpp"

#include <optional>
#include <queue>

namespace oracle {
namespace {

struct Decided {
  Mask mover;
  Mask other;
  int plies;
};

}  // namespace

PlainSolver::PlainSolver(const PlainGame& game, int goal) : game_(game), goal_(goal) {
  for (int pieces = 0; pieces <= game_.all; ++pieces)
    plies_[pieces].assign(game.slots(pieces), kDraw);
  solve_movement();
  for (int pieces = game.all - 1; pieces >= 0; --pieces) solve_placement(pieces);
}

void PlainSolver::solve_movement() {
  std::vector<std::int16_t>& plies = plies_[game_.all];
  std::vector<std::uint8_t> open_moves(plies.size());  // 0 once a position is settled
  std::queue<Decided> decided;
  std::vector<bool> passing(plies.size());
  const auto count_steps = [&](Mask mover, Mask other) {
    int steps = 0;
    game_.for_each_successor(mover, other, [&](Mask) { ++steps; });
    return steps;
  };

  game_.for_each_legal(game_.all, [&](Mask mover, Mask other) {
    const int points = game_.points(other, mover);
    const int steps = points > 0 ? 0 : count_steps(mover, other);
    if (points >= goal_ || (points == 0 && steps == 0 && game_.blocked == "loss")) {
      plies[game_.slot(mover, other, game_.all)] = 0;
      decided.push({mover, other, 0});
    } else if (points == 0) {
      const bool passes = steps == 0 && game_.blocked == "pass";
      passing[game_.slot(mover, other, game_.all)] = passes;
      open_moves[game_.slot(mover, other, game_.all)] = passes ? 1 : steps;
    }
  });

  for (; !decided.empty(); decided.pop()) {
    const Mask mover = decided.front().mover;
    const Mask other = decided.front().other;
    const int distance = decided.front().plies;
    const auto tell_parent = [&](Mask before) {
      const std::size_t parent = game_.slot(before, mover, game_.all);
      if (open_moves[parent] == 0) return;
      open_moves[parent] = distance % 2 == 0 ? 0 : open_moves[parent] - 1;
      if (open_moves[parent] > 0) return;
      plies[parent] = static_cast<std::int16_t>(distance + 1);
      decided.push({before, mover, distance + 1});
    };
    // A step back is a step, and it was legal since it led here.
    game_.for_each_step(other, mover, tell_parent);
    if (passing[game_.slot(other, mover, game_.all)]) tell_parent(other);
  }
}

void PlainSolver::solve_placement(int pieces) {
  const auto merit = [](int plies) {
    return plies == kDraw ? 0 : plies % 2 == 1 ? 10000 - plies : plies - 10000;
  };
  const int sign = game_.drops[pieces / 2] == 's' ? 1 : -1;
  game_.for_each_legal(pieces, [&](Mask mover, Mask other) {
    std::optional<int> best;
    if (const int points = game_.points(other, mover); points > 0) {
      best = points >= goal_ ? 0 : kDraw;
    } else {
      game_.for_each_successor(mover, other, [&](Mask after) {
        const int child = plies_[pieces + 1][game_.slot(other, after, pieces + 1)];
        const int plies = child == kDraw ? kDraw : child + 1;
        if (!best || sign * merit(plies) > sign * merit(*best)) best = plies;
      });
    }
    plies_[pieces][game_.slot(mover, other, pieces)] = static_cast<std::int16_t>(best.value());
  });
}

}  // namespace oracle
