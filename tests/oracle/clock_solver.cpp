#include "tests/oracle/clock_solver.hpp"

#include <algorithm>
#include <optional>

namespace oracle {
namespace {

/// `next` is null when the limit is reached.
Outcome best_outcome(const PlainGame& game, Mask mover, Mask other,
                     const std::vector<Outcome>* next) {
  if (const int points = game.points(other, mover); points > 0)
    return {static_cast<std::int8_t>(-points), 0};
  const int pieces = game.count(mover) + game.count(other);
  const int sign = pieces == game.all || game.drops[pieces / 2] == 's' ? 1 : -1;
  const auto merit = [&](Outcome outcome) {
    return sign * (1000 * outcome.points + (outcome.points > 0 ? -outcome.plies : outcome.plies));
  };
  std::optional<Outcome> best;
  const auto consider = [&](Mask after) {
    Outcome outcome = next == nullptr
                          ? Outcome{}
                          : (*next)[game.slot(other, after, std::min(pieces + 1, game.all))];
    if (outcome.points != 0)
      outcome = {static_cast<std::int8_t>(-outcome.points),
                 static_cast<std::int8_t>(outcome.plies + 1)};
    if (!best || merit(outcome) > merit(*best)) best = outcome;
  };
  game.for_each_successor(mover, other, consider);
  if (!best && game.blocked == "pass") consider(mover);
  if (!best && game.blocked == "loss") best = Outcome{-1, 0};
  return best.value_or(Outcome{});
}

}  // namespace

std::vector<std::vector<Outcome>> solve_with_clock(const PlainGame& game) {
  const int last = game.all + game.limit_plies;
  std::vector<std::vector<Outcome>> outcomes(last + 1);
  for (int ply = last; ply >= 0; --ply) {
    const int pieces = std::min(ply, game.all);
    outcomes[ply].resize(game.slots(pieces));
    game.for_each_legal(pieces, [&](Mask mover, Mask other) {
      outcomes[ply][game.slot(mover, other, pieces)] =
          best_outcome(game, mover, other, ply == last ? nullptr : &outcomes[ply + 1]);
    });
  }
  return outcomes;
}

}  // namespace oracle
