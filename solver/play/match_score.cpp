#include "solver/play/match_score.hpp"

#include <algorithm>

#include "core/support/error.hpp"

namespace teeko {

std::optional<std::size_t> MatchScore::winner() const {
  if (std::max(points[0], points[1]) < target) return std::nullopt;
  return points[0] >= target ? 0 : 1;
}

MatchScore MatchScore::after_game(int black_points) const {
  MatchScore next = *this;
  next.points[player(black_points > 0 ? Side::black : Side::white)] += std::abs(black_points);
  next.black = 1 - black;
  return next;
}

void MatchScore::require_open() const {
  if (winner())
    refuse_as("match_over", "at {}-{} a match to {} is over", points[0], points[1], target);
}

}  // namespace teeko
