// Players from the weakest to the strongest, each against the one before and against itself.
#pragma once

#include <optional>
#include <vector>

#include "solver/odds/odds.hpp"

namespace teeko {

inline constexpr std::size_t kMostRungs = 100;

/// Two games, one with each colour.
struct Meeting {
  Chances as_black;
  Chances as_white;

  double score() const { return (as_black.black_score() + 1 - as_white.black_score()) / 2; }
};

Meeting meeting(const Odds& odds, const Player& player, const Player& opponent,
                const Progress& progress);

struct Rung {
  Player player;
  Chances against_itself;
  std::optional<Meeting> against_previous;
};

struct Ladder {
  struct Link {
    std::size_t rung = 0;
    std::optional<double> score;  ///< against the link before
  };

  std::vector<Rung> rungs;

  /// The longest that climbs the ladder so that each scores `share` against the one before. Its
  /// length is the game's depth for these players.
  std::vector<Link> chain;
  double share = 0;
};

Ladder climb(const Odds& odds, const std::vector<Player>& players, double share,
             const Progress& whole_progress = {});

}  // namespace teeko
