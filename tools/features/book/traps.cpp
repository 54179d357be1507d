#include "tools/features/book/traps.hpp"

#include "solver/play/answer.hpp"

namespace teeko {
namespace {

/// How good a drop looks: it builds or blocks many figures, and the fuller they are the better.
int appeal_of(const Game& game, const Position& position, Move drop) {
  int appeal = 0;
  for (const Figure& figure : game.figures()) {
    const bool is_dead =
        figure.cells.overlaps(position.mover) && figure.cells.overlaps(position.waiting);
    const int pieces = 1 + figure.cells.size() - (figure.cells - position.occupied()).size();
    if (figure.cells.contains(drop.to) && !is_dead) appeal += pieces * pieces;
  }
  return appeal;
}

Trap trap_after(const Solution& solution, const Position& position, Move reply) {
  const Position after = position.after(reply);
  Trap trap{reply, after, solution.value(after), {}};
  if (trap.value.decided()) {
    trap.punishment = best_line(solution, after);
  } else if (!solution.game().outcome(after).over()) {
    trap.punishment = {ranked_moves(solution, after).front().move};
  }
  return trap;
}

}  // namespace

std::vector<Trap> likeliest_traps(const Solution& solution, const Position& position, Side rival) {
  const Game& game = solution.game();
  if (!game.placing(position) || game.chooser(position) != rival) return {};
  const auto plies_of = [](const RankedMove& move) {
    return move.verdict.value.decided() ? move.verdict.value.plies : Distance::kLongest;
  };
  std::vector<RankedMove> wrong = ranked_moves(solution, position);
  std::erase_if(wrong, [&, kept = solution.value(position).result](const RankedMove& move) {
    return move.verdict.value.result == kept || plies_of(move) <= 2;
  });
  if (wrong.empty()) return {};
  std::ranges::stable_sort(wrong, std::greater{}, [&](const RankedMove& move) {
    return appeal_of(game, position, move.move);
  });
  // Of equal moves each takes the first, so it cannot take a mirror image of the other.
  const Move natural = wrong.front().move;
  const Move slowest = std::ranges::max_element(wrong, {}, plies_of)->move;
  std::vector traps{trap_after(solution, position, natural)};
  if (slowest != natural) traps.push_back(trap_after(solution, position, slowest));
  return traps;
}

}  // namespace teeko
