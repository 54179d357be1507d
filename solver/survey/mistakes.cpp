#include "solver/survey/mistakes.hpp"

#include <random>

#include "solver/survey/census.hpp"

namespace teeko {

MistakeShares mistake_shares(const Solution& solution, int pieces) {
  int samples = 20'000;
  const Game& game = solution.game();
  std::mt19937_64 random;  // its sequence is the same everywhere
  std::vector<Position> positions;
  const auto random_set = [&](int size) {
    return subset_at(random() % choose(game.board().cell_count(), size), size);
  };
  // Rules with very many figures may leave a layer with hardly any legal position.
  for (int tries = 100 * samples; samples > 0 && tries > 0; --tries) {
    const Position position{random_set(pieces / 2), random_set(pieces - pieces / 2),
                            pieces % 2 == 0 ? Side::black : Side::white};
    if (position.mover.overlaps(position.waiting) || !game.legal(position)) continue;
    --samples;
    positions.push_back(position);
  }
  const std::vector<Value> values = solution.values(positions);
  std::vector<Position> children;
  std::vector<Result> results_to_keep;
  std::uint64_t all_moves = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Position& position = positions[i];
    const MoveList moves = game.moves(position);
    all_moves += moves.size();
    if (values[i].seen_by(game.chooser(position), position.to_move).result == Result::loss)
      continue;
    for (const Move move : moves) children.push_back(position.after(move));
    results_to_keep.resize(children.size(), values[i].result);
  }
  std::uint64_t mistakes = 0;
  auto result = results_to_keep.begin();
  for (const Value value : solution.values(children))
    mistakes += value.before().result != *result++ ? 1 : 0;
  return {share_of(mistakes, children.size()), share_of(mistakes, all_moves)};
}

}  // namespace teeko
