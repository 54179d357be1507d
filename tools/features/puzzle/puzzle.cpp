#include "tools/features/puzzle/puzzle.hpp"

#include "solver/survey/position_stream.hpp"

namespace teeko {
namespace {

bool has_one_solution(const Solution& solution, const Position& position) {
  if (solution.game().chooser(position) != position.to_move) return false;
  const MoveList moves = solution.game().moves(position);
  const Result result = solution.value(position).result;
  int solutions = 0;
  for (const Move move : moves) {
    if (solution.value(position.after(move)).before().result == result && ++solutions > 1)
      return false;
  }
  return moves.size() > 1;
}

}  // namespace

std::vector<Example> find_puzzles(const Solution& solution, const PuzzleRequest& request,
                                  const Progress& progress) {
  PositionFilter filter{request.pieces, {Result::draw}, {}, true, true};
  if (const auto plies = request.win_plies) {
    if (*plies % 2 == 0)
      refuse("a win takes an odd number of plies, not {}; {} moves of the winner are {} plies",
             *plies, *plies, 2 * *plies - 1);
    filter.results = {Result::win};
    filter.plies = {*plies, *plies};
  }
  PositionStream stream(solution, filter, request.seed, progress);
  const Symmetries symmetries(solution.board());
  std::mt19937_64 random(request.seed);
  std::vector<Example> puzzles;
  while (puzzles.size() < request.count) {
    auto position = stream.next();
    if (!position) break;
    if (!has_one_solution(solution, *position)) continue;
    // Representatives crowd the first rank.
    const int symmetry = static_cast<int>(random() % kSymmetries);
    position->mover = symmetries.apply(symmetry, position->mover);
    position->waiting = symmetries.apply(symmetry, position->waiting);
    puzzles.push_back(
        request.win_plies
            ? example_at(solution, *position)
            : Example{*position, {}, {ranked_moves(solution, *position).front().move}});
  }
  return puzzles;
}

}  // namespace teeko
