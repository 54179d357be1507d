// The exact chances in a game between two imperfect players.
#pragma once

#include <array>
#include <vector>

#include "core/support/progress.hpp"
#include "solver/odds/odds_layer.hpp"
#include "solver/play/player.hpp"

namespace teeko {

/// Each ply of the clock is one pass over the movement layer.
inline constexpr int kMostOddsPlies = 500;

struct Chances {
  double black_wins = 0;
  double white_wins = 0;
  double black_points = 0;  ///< on average over all games
  double white_points = 0;

  double draws() const { return std::max(0.0, 1 - black_wins - white_wins); }
  double black_edge() const { return black_wins - white_wins; }
  double black_score() const { return black_wins + draws() / 2; }
};

/// Reads players, and refuses them or the rules if `Odds` cannot work with them. It needs no table.
std::vector<Player> players_for_odds(const Rules& rules, const std::vector<std::string>& names);

/// Lays a table out once, for any number of pairings.
class Odds {
 public:
  explicit Odds(const Solution& solution, const OddsLoops& loops = *odds_loops().front());

  /// The players must come from `players_for_odds`.
  Chances between(const Player& black, const Player& white, const Position& start = {},
                  const Progress& progress = {}) const;

  /// The share of the points that `player` gets from a game with each colour, where a draw is half.
  /// It takes half the memory of `between`, or less.
  double score(const Player& player, const Player& opponent, const Progress& progress = {}) const;

 private:
  Chances work_back(const Player& black, const Player& white, const Position& start,
                    std::size_t measures, const Progress& progress) const;

  SharedGame game_;
  const OddsLoops& loops_;
  std::array<std::vector<OddsGroup>, kMostPieces + 1> layers_;
  std::array<PlaceLists, kMostEach + 1> moves_;  ///< by the mover's pieces
};

}  // namespace teeko
