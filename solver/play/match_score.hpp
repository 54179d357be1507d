// A match of several games, with the players taking turns to be Black. More points for oneself and
// fewer for the other never hurt, so perfect play in a match is perfect play in each game, for the
// points that are still needed.
#pragma once

#include <array>
#include <optional>

#include "core/table/solution.hpp"

namespace teeko {

inline constexpr int kUsualMatchPoints = 20;
inline constexpr int kMostMatchPoints = 1000;

/// Players are 0 and 1.
struct MatchScore {
  std::array<int, 2> points{};
  std::size_t black = 0;  ///< who has Black in the game at hand
  int target = kUsualMatchPoints;

  std::size_t player(Side side) const { return side == Side::black ? black : 1 - black; }
  int points_of(Side side) const { return points[player(side)]; }
  std::optional<std::size_t> winner() const;

  /// The score after a game that is worth `black_points` to Black, with the colours swapped.
  MatchScore after_game(int black_points) const;

  /// Refuses a score at which there is no game at hand.
  void require_open() const;

  /// The values of the game at hand, in which points past the target are worth nothing.
  Solution applied_to(const Solution& solution) const {
    return solution.needing(target - points_of(Side::black), target - points_of(Side::white));
  }
};

inline Solution in_match(const Solution& solution, const std::optional<MatchScore>& match) {
  return match ? match->applied_to(solution) : solution;
}

}  // namespace teeko
