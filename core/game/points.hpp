// A game with scores is solved once for each goal: to make a figure worth so many points or more.
// A goal can be named by those points, or by its place among the game's goals. In Torneo the two
// differ by one, so each has a type of its own.
#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace teeko {

/// What a figure scores. Every figure scores 1 in a game with no scores.
enum class Points : int { none = 0, one = 1 };

inline constexpr int kMostPoints = 9;

/// Where a goal stands in `Game::goals`, and so in a table.
enum class GoalPlace : std::size_t { first = 0 };

constexpr int number(Points points) { return static_cast<int>(points); }
constexpr std::size_t number(GoalPlace goal) { return static_cast<std::size_t>(goal); }

/// For {fmt}.
constexpr int format_as(Points points) { return number(points); }

inline constexpr auto kGoalPlaces = [] {
  std::array<GoalPlace, kMostPoints> places{};
  for (std::size_t i = 0; i < places.size(); ++i) places[i] = GoalPlace{i};
  return places;
}();

constexpr std::span<const GoalPlace> goal_places(std::size_t count) {
  return std::span(kGoalPlaces).first(count);
}

}  // namespace teeko
