#pragma once

#include <boost/container/static_vector.hpp>
#include <random>
#include <vector>

#include "solver/survey/conditions.hpp"
#include "tools/features/grade/bot.hpp"

namespace teeko {

inline constexpr int kStepsOfARandomGame = 6;

/// A position, and a game that leads to it.
struct Scene {
  Position position;
  boost::container::static_vector<Move, kAllPieces + kStepsOfARandomGame> moves;

  Moment moment() const { return {position, {moves.data(), moves.size()}}; }
};

/// Where the questions come from: random games, up to their first few steps.
class RandomGames {
 public:
  RandomGames(const Game& game, std::uint64_t seed, std::optional<Split> split)
      : game_(game), twins_(game.board()), split_(split), random_(seed) {}

  /// The positions of some more games in which the mover picks a move, and has a piece down.
  std::vector<Scene> next(std::size_t games) {
    std::vector<Scene> scenes;
    for (std::size_t i = 0; i < games * games_for_one(); ++i) {
      for (Scene scene; scene.position.clock < kStepsOfARandomGame;) {
        const MoveList moves = game_.moves(scene.position);
        if (moves.empty()) break;
        if (is_wanted(scene.position)) scenes.push_back(scene);
        scene.moves.push_back(moves[random_() % moves.size()]);
        scene.position = scene.position.after(scene.moves.back());
      }
    }
    return scenes;
  }

  std::mt19937_64& random() { return random_; }

 private:
  /// A small side of a split takes more games for about as many positions.
  std::size_t games_for_one() const {
    return split_ && split_->is_test ? std::min(10, 100 / split_->test_percent) : 1;
  }

  bool is_wanted(const Position& position) const {
    return position.pieces() >= 3 && game_.chooser(position) == position.to_move &&
           (!split_ || split_->contains(twins_, position));
  }

  const Game& game_;
  Twins twins_;
  std::optional<Split> split_;
  std::mt19937_64 random_;
};

}  // namespace teeko
