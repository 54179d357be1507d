#include "tools/features/puzzle/puzzle.hpp"

#include "solver/survey/position_stream.hpp"

namespace teeko {
namespace {

bool has_a_choice(const Game& game, const Position& position) {
  return game.chooser(position) == position.to_move && game.moves(position).size() > 1;
}

Puzzle winning_puzzle(const Solution& solution, const Position& position) {
  const Example example = example_at(solution, position);
  return {example, reasons_for(solution, position, example.line.front())};
}

std::optional<Puzzle> saving_puzzle(const Solution& solution, const Position& position,
                                    Range difficulty) {
  const auto moves = ranked_moves(solution, position);
  const int slowest = std::ranges::max(moves, {}, [](const RankedMove& move) {
                        return move.verdict.value.plies;
                      }).verdict.value.plies;
  if (slowest < difficulty.first || slowest > difficulty.second) return std::nullopt;
  const Move right = moves.front().move;
  return Puzzle{{position, {}, {right}}, reasons_for(solution, position, right), slowest};
}

}  // namespace

std::vector<Puzzle> find_puzzles(const Solution& solution, const PuzzleRequest& request,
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
  if (const auto [least, most] = request.difficulty; most < 2 || (least == most && most % 2 == 1))
    refuse("a wrong move loses in an even number of plies from 2 on, so no difficulty is {}", most);
  PositionStream stream(solution, filter, request.seed, progress);
  const Symmetries symmetries(solution.board());
  std::mt19937_64 random(request.seed);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < request.count) {
    auto position = stream.next();
    if (!position) break;
    if (!has_a_choice(solution.game(), *position)) continue;
    // Representatives crowd the first rank.
    position = turned(symmetries, static_cast<int>(random() % symmetries.count()), *position);
    auto puzzle = request.win_plies ? winning_puzzle(solution, *position)
                                    : saving_puzzle(solution, *position, request.difficulty);
    if (puzzle) puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace teeko
