#include "solver/play/answer.hpp"

#include <algorithm>
#include <set>

#include "core/game/twins.hpp"
#include "core/support/error.hpp"

namespace teeko {
namespace {

/// The first of the best moves that leave the opponent the most ways to go wrong.
Move most_testing(const Solution& solution, const Position& position,
                  const std::vector<RankedMove>& moves) {
  const Side rival = opponent(solution.game().chooser(position));
  std::pair<int, Move> most{-1, {}};
  for (const Move move : best_of(moves)) {
    const int ways = ways_to_go_wrong(solution, position.after(move), rival);
    if (ways > most.first) most = {ways, move};
  }
  return most.second;
}

/// The first of the best moves that leave the opponent the fewest figures to complete.
Move last_defence(const Game& game, const Position& position,
                  const std::vector<RankedMove>& moves) {
  std::pair<std::size_t, Move> fewest{MoveList::static_capacity, {}};
  for (const Move move : best_of(moves)) {
    const std::size_t chances = chances_in(game, position.after(move)).size();
    if (chances < fewest.first) fewest = {chances, move};
  }
  return fewest.second;
}

/// Adds the moves to `line`, the last first.
bool follow_only_moves(const Solution& solution, const Position& position, Side winner,
                       std::vector<Move>& line) {
  const Game& game = solution.game();
  if (game.outcome(position).over()) return true;
  const Side chooser = game.chooser(position);
  const auto moves = most_preferred_moves(game, position, [&](const Position& child) {
    const Value value = solution.value(child).before().seen_by(chooser, position.to_move);
    return chooser == winner ? static_cast<int>(value.result) : value.preference();
  });
  if (chooser == winner && moves.size() > 1) return false;
  const auto found = std::ranges::find_if(moves, [&](Move move) {
    return follow_only_moves(solution, position.after(move), winner, line);
  });
  if (found != moves.end()) line.push_back(*found);
  return found != moves.end();
}

}  // namespace

std::vector<RankedMove> ranked_moves(const Solution& solution, const Position& position) {
  const MoveList moves = solution.game().moves(position);
  std::vector<RankedMove> ranked;
  ranked.reserve(moves.size());
  for (const Move move : moves)
    ranked.push_back({move, solution.verdict(position.after(move)).before()});
  const Side chooser = solution.game().chooser(position);
  std::ranges::stable_sort(ranked, std::greater{}, [&](const RankedMove& move) {
    return std::pair(move.verdict.value.seen_by(chooser, position.to_move).preference(),
                     move.verdict.unlimited.seen_by(chooser, position.to_move).preference());
  });
  for (RankedMove& move : ranked) move.best = move.verdict.value == ranked.front().verdict.value;
  return ranked;
}

std::vector<Move> best_of(const std::vector<RankedMove>& ranked) {
  std::vector<Move> moves;
  for (const RankedMove& one : ranked) {
    if (one.best) moves.push_back(one.move);
  }
  return moves;
}

int ways_to_go_wrong(const Solution& solution, const Position& position, Side rival) {
  if (solution.game().chooser(position) != rival) return 0;
  const auto moves = ranked_moves(solution, position);
  return static_cast<int>(std::ranges::count_if(moves, [&](const RankedMove& move) {
    return move.verdict.value.points != moves.front().verdict.value.points;
  }));
}

bool has_only_move(const Game& game, const Position& position,
                   const std::vector<RankedMove>& ranked) {
  const auto wrong = std::ranges::find_if(ranked, [&](const RankedMove& move) {
    return move.verdict.value.points != ranked.front().verdict.value.points;
  });
  if (wrong == ranked.end()) return false;
  const Twins twins(game.board());
  const auto least_after = [&](Move move) { return twins.least(position.after(move)).position; };
  return std::all_of(ranked.begin() + 1, wrong, [&](const RankedMove& move) {
    return least_after(move.move) == least_after(ranked.front().move);
  });
}

std::vector<Move> best_line(const Solution& solution, Position position) {
  constexpr std::size_t kLongestDrawnLine = 1000;
  std::set<Position> seen;
  std::vector<Move> line;
  while (true) {
    const auto moves = ranked_moves(solution, position);
    if (moves.empty()) return line;
    const bool repeats = !seen.insert({position.mover, position.waiting, position.to_move}).second;
    const bool drawn = !moves.front().verdict.value.decided();
    if (drawn && (repeats || line.size() >= kLongestDrawnLine)) return line;
    if (repeats && !solution.rules().limit_plies) throw self_contradiction();
    const bool is_last_defence = moves.front().verdict.value.plies == 2;
    line.push_back(drawn             ? most_testing(solution, position, moves)
                   : is_last_defence ? last_defence(solution.game(), position, moves)
                                     : moves.front().move);
    position = position.after(line.back());
  }
}

std::optional<std::vector<Move>> line_of_only_moves(const Solution& solution,
                                                    const Position& position) {
  std::vector<Move> line;
  if (!follow_only_moves(solution, position, position.to_move, line)) return std::nullopt;
  std::ranges::reverse(line);
  return line;
}

std::vector<Value> quicker_wins(const Solution& solution, const Position& position) {
  Value last = solution.value(position);
  std::vector<Value> wins;
  const auto goals = solution.game().goal_places();
  for (auto place = goals.rbegin(); place != goals.rend(); ++place) {
    const GoalPlace goal = *place;
    const Points points = solution.game().points_of(goal);
    if (points >= last.stake()) continue;
    const Value lesser = Value::of(solution.table().probe(position, goal), points);
    if (lesser.plies < last.plies) last = wins.emplace_back(lesser);
  }
  return wins;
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
  if (parts.reasons) {
    const auto moves = result.moves ? *result.moves : ranked_moves(solution, position);
    result.reasons =
        moves.empty() ? std::vector<Reason>{} : reasons_for(solution, position, moves.front().move);
  }
  return result;
}

}  // namespace teeko
