#include "tools/features/book/traps.hpp"

#include <set>

#include "core/game/twins.hpp"
#include "solver/play/answer.hpp"

namespace teeko {

std::vector<Trap> likeliest_traps(const Solution& solution, const Position& position, Side rival) {
  constexpr std::size_t kMostTraps = 2;
  const Game& game = solution.game();
  std::vector<Trap> traps;
  if (!game.placing(position) || game.chooser(position) != rival) return traps;
  std::vector<RankedMove> wrong = ranked_moves(solution, position);
  std::erase_if(wrong, [kept = solution.value(position).result](const RankedMove& move) {
    return move.verdict.value.result == kept;
  });
  std::ranges::stable_sort(wrong, std::greater{}, [](const RankedMove& move) {
    return move.verdict.value.decided() ? move.verdict.value.plies : Distance::kLongest;
  });
  const Twins twins(game.board());
  std::set<Position> seen;
  for (auto move = wrong.begin(); move != wrong.end() && traps.size() < kMostTraps; ++move) {
    const Position after = position.after(move->move);
    // One is enough to show a threat.
    if (!traps.empty() && move->verdict.value.plies == 2) break;
    if (!seen.insert(twins.least(after).position).second) continue;
    Trap& trap = traps.emplace_back(Trap{move->move, after, solution.value(after), {}});
    if (trap.value.decided()) {
      trap.punishment = best_line(solution, after);
    } else if (!game.outcome(after).over()) {
      trap.punishment = {ranked_moves(solution, after).front().move};
    }
  }
  return traps;
}

}  // namespace teeko
