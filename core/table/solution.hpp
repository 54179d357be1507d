// A table seen through the clock. The clock never resets, so a result stands exactly if its
// distance fits in the plies that are left, and one table serves every limit.
#pragma once

#include <array>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "core/table/named_game.hpp"
#include "core/table/table.hpp"

namespace teeko {

/// The points that would win a match for the side to move, and for the other. More are worth
/// nothing.
struct PointsNeeded {
  int by_mover = kMostPoints + 1;
  int by_waiting = kMostPoints + 1;

  bool change_values() const { return std::min(by_mover, by_waiting) <= kMostPoints; }
  bool met_by(Value value) const { return value.points >= by_mover || -value.points >= by_waiting; }
};

/// The value of the highest goal that is needed, and is decided within `plies_left`.
/// `distance_of(goal)` gives the distances. A higher goal is never reached sooner, so the first
/// miss ends the search.
template <class DistanceOf>
Value value_within(const Game& game, std::optional<int> plies_left, DistanceOf distance_of,
                   PointsNeeded needed = {}) {
  const int most_plies = plies_left.value_or(Distance::kLongest);
  Value value = Value::of(distance_of(GoalPlace::first).within(most_plies), game.goals().front());
  for (const GoalPlace goal : game.goal_places().subspan(1)) {
    if (!value.decided() || needed.met_by(value)) break;
    const Distance distance = distance_of(goal).within(most_plies);
    if (!distance.decided()) break;
    value = Value::of(distance, game.points_of(goal));
  }
  return value;
}

/// A value under the limit in force, and the same with no limit.
struct Verdict {
  Value value;
  Value unlimited;

  Verdict before() const { return {value.before(), unlimited.before()}; }
  bool too_late() const { return value != unlimited; }
};

/// The exact values of one game. Safe across threads.
class Solution {
 public:
  /// `table` must be that of the game's rules.
  Solution(SharedGame game, std::shared_ptr<const Table> table)
      : game_(std::move(game)), table_(std::move(table)) {}

  /// The same game for players who need only so many points to win their match.
  Solution needing(int black_points, int white_points) const {
    Solution in_match = *this;
    in_match.needed_ = {{{black_points, white_points}, {white_points, black_points}}};
    return in_match;
  }
  PointsNeeded needed(const Position& position) const {
    return needed_[static_cast<std::size_t>(position.to_move)];
  }

  const Game& game() const { return *game_; }
  const SharedGame& shared_game() const { return game_; }
  const Rules& rules() const { return game_->rules(); }
  Board board() const { return game_->board(); }
  const Table& table() const { return *table_; }

  /// The name of the rules, such as "base --limit none".
  const std::string& label() const { return game_->label(); }

  /// `position` must be legal.
  Value value(const Position& position) const {
    return within(position, game_->plies_left(position));
  }

  Verdict verdict(const Position& position) const {
    const Value unlimited = within(position, std::nullopt);
    const bool in_time = unlimited.plies <= game_->plies_left(position).value_or(unlimited.plies);
    return {in_time ? unlimited : value(position), unlimited};
  }

  /// The value if only `plies_left` remained.
  Value within(const Position& position, std::optional<int> plies_left) const;

  /// The values of many positions, far more quickly than one by one if the table is large.
  std::vector<Value> values(std::span<const Position> positions) const;

 private:
  SharedGame game_;
  std::shared_ptr<const Table> table_;
  std::array<PointsNeeded, 2> needed_{};  ///< by the side to move
};

}  // namespace teeko
