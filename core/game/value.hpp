#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/game/distance.hpp"
#include "core/game/points.hpp"
#include "core/game/position.hpp"

namespace teeko {

enum class Result : std::int8_t { loss = -1, draw = 0, win = 1 };

constexpr std::string_view name(Result result) {
  return result == Result::win ? "win" : result == Result::loss ? "loss" : "draw";
}

/// What a position or a move is worth to the side to move.
struct Value {
  Result result = Result::draw;
  int plies = 0;   ///< 0 for a draw
  int points = 0;  ///< negative for a loss; every figure is worth 1 if the game is not scored

  static constexpr Value of(Distance distance, Points goal) {
    return {static_cast<Result>(distance.sign()), std::max(distance.plies(), 0),
            distance.sign() * number(goal)};
  }

  constexpr bool decided() const { return result != Result::draw; }

  /// What the winner scores.
  constexpr Points stake() const { return Points{points < 0 ? -points : points}; }

  /// The same value as the other side sees it.
  constexpr Value reversed() const {
    return {static_cast<Result>(-static_cast<int>(result)), plies, -points};
  }

  /// For `viewer`, if this is the value for `owner`.
  constexpr Value seen_by(Side viewer, Side owner) const {
    return viewer == owner ? *this : reversed();
  }

  /// The value of the move that leads here, for the side that makes it.
  constexpr Value before() const {
    return decided() ? Value{result, plies + 1, points}.reversed() : Value{};
  }

  /// The one sort key for values: points first, and then the winner hurries and the loser delays.
  constexpr int preference() const {
    return points * 4 * Distance::kLongest + (points > 0 ? -plies : plies);
  }

  constexpr bool operator==(const Value&) const = default;
};

}  // namespace teeko
