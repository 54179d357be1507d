#include "tools/features/grade/scenes.hpp"

#include <random>
#include <unordered_set>

#include "core/platform/parallel.hpp"
#include "solver/survey/conditions.hpp"

namespace teeko {
namespace {

constexpr std::size_t kBatchesOfGames = 60;
constexpr std::size_t kGamesInABatch = 1000;
constexpr Split kSmallestTestSide{true, 1};

/// One position in a hundred is held out, so each move on the way is tried, and not only the one
/// that is played.
void add_scenes_of_a_game(const Game& game, const Twins& twins, std::mt19937_64& random,
                          std::vector<Scene>& scenes) {
  for (Scene scene; scene.position.clock < kStepsOfARandomGame;) {
    const MoveList moves = game.moves(scene.position);
    if (moves.empty()) return;
    for (const Move move : moves) {
      const Position next = scene.position.after(move);
      if (!kSmallestTestSide.contains(twins, next) || next.pieces() < 3 ||
          game.chooser(next) != next.to_move || game.outcome(next).over())
        continue;
      scenes.emplace_back(Scene{next, scene.moves, game.placing(next)}).moves.push_back(move);
    }
    scene.moves.push_back(moves[random() % moves.size()]);
    scene.position = scene.position.after(scene.moves.back());
  }
}

}  // namespace

std::vector<Scene> held_out_scenes(const Game& game, std::uint64_t seed, const Progress& progress) {
  progress.status(coded_note("setting_exam", "setting the exam"));
  const Twins twins(game.board());
  std::vector<std::vector<Scene>> batches(kBatchesOfGames);
  parallel_for(batches.size(), [&](std::size_t batch) {
    std::mt19937_64 random(seed * kBatchesOfGames + batch);
    for (std::size_t i = 0; i < kGamesInABatch; ++i)
      add_scenes_of_a_game(game, twins, random, batches[batch]);
  });
  std::vector<Scene> scenes;
  std::unordered_set<Position, PositionHash> seen;
  for (const auto& batch : batches) {
    for (const Scene& scene : batch) {
      if (seen.insert({scene.position.mover, scene.position.waiting}).second)
        scenes.push_back(scene);
    }
  }
  return scenes;
}

}  // namespace teeko
