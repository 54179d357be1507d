// Where the questions come from.
#pragma once

#include <boost/container/static_vector.hpp>
#include <vector>

#include "core/game/game.hpp"
#include "core/support/progress.hpp"
#include "tools/features/grade/bot.hpp"

namespace teeko {

inline constexpr int kStepsOfARandomGame = 5;

/// A position, and a game that leads to it.
struct Scene {
  Position position;
  boost::container::static_vector<Move, kMostPieces + kStepsOfARandomGame> moves;
  bool placing = true;

  Moment moment() const { return {position, {moves.data(), moves.size()}}; }
};

/// Different positions from random games, in which the mover picks a move and has a piece down.
/// They are all on the test side of the smallest split, and so on the training side of none.
std::vector<Scene> held_out_scenes(const Game& game, std::uint64_t seed, const Progress& progress);

}  // namespace teeko
