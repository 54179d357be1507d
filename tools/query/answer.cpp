#include "tools/query/answer.hpp"

#include <algorithm>
#include <set>

#include "core/support/error.hpp"

namespace teeko {

std::vector<RankedMove> ranked_moves(const Solution& solution, const Position& position) {
  const MoveList moves = solution.game().moves(position);
  std::vector<RankedMove> ranked;
  ranked.reserve(moves.size());
  for (const Move move : moves)
    ranked.push_back({move, solution.verdict(position.after(move)).before()});
  const Side chooser = solution.game().chooser(position);
  std::ranges::stable_sort(ranked, std::greater{}, [&](const RankedMove& move) {
    return std::pair(move.verdict.value.seen_by(chooser, position.to_move).merit(),
                     move.verdict.unlimited.seen_by(chooser, position.to_move).merit());
  });
  for (RankedMove& move : ranked) move.best = move.verdict.value == ranked.front().verdict.value;
  return ranked;
}

std::vector<Move> best_line(const Solution& solution, Position position) {
  constexpr int kLongestDrawnLine = 1000;
  const bool endless =
      solution.game().plies_left(position).value_or(kLongestDrawnLine) >= kLongestDrawnLine;
  std::set<Position> seen;
  std::vector<Move> line;
  while (true) {
    const auto moves = ranked_moves(solution, position);
    if (moves.empty()) return line;
    const bool repeats =
        endless && !seen.insert({position.mover, position.waiting, position.to_move}).second;
    if (!moves.front().verdict.value.decided()) {
      if (repeats || (endless && line.size() >= kLongestDrawnLine)) return line;
    } else if (repeats && !solution.game().rules().limit_plies) {
      throw TableError(TableError::Kind::damaged,
                       "the table contradicts itself: a win in it never ends. Replace it with "
                       "`teeko solve --force`");
    }
    line.push_back(moves.front().move);
    position = position.after(line.back());
  }
}

Example example_at(const Solution& solution, const Position& position) {
  return {position, solution.value(position), best_line(solution, position)};
}

Answer answer(const Solution& solution, const Position& position, AnswerParts parts) {
  const Game& game = solution.game();
  Answer result;
  result.position = position;
  result.chooser = game.chooser(position);
  result.outcome = game.outcome(position);
  result.verdict = solution.verdict(position);
  if (parts.moves) result.moves = ranked_moves(solution, position);
  if (parts.line) result.line = best_line(solution, position);
  return result;
}

}  // namespace teeko
