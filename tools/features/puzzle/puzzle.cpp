#include "tools/features/puzzle/puzzle.hpp"

#include "solver/survey/position_stream.hpp"

namespace teeko {
namespace {

bool has_a_choice(const Game& game, const Position& position) {
  return game.chooser(position) == position.to_move && game.moves(position).size() > 1;
}

}  // namespace

std::vector<Example> find_puzzles(const Solution& solution, const PuzzleRequest& request,
                                  const Progress& progress) {
  PositionFilter filter{request.pieces, {Result::draw}, {}, true, true};
  filter.right_moves = {1, 1};
  filter.clocks = {0, 0};  // so that play reaches the position as it is shown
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
    if (!has_a_choice(solution.game(), *position)) continue;
    // Representatives crowd the first rank.
    position = turned(symmetries, static_cast<int>(random() % symmetries.count()), *position);
    puzzles.push_back(
        request.win_plies
            ? example_at(solution, *position)
            : Example{*position, {}, {ranked_moves(solution, *position).front().move}});
  }
  return puzzles;
}

}  // namespace teeko
