#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/game/points.hpp"
#include "core/game/position.hpp"

namespace teeko {

enum class Result : std::int8_t { loss = -1, draw = 0, win = 1 };

constexpr std::string_view name(Result result) {
  return result == Result::win ? "win" : result == Result::loss ? "loss" : "draw";
}

/// What a table holds: the plies to the end with no limit, or "never" for a draw. The side to move
/// wins if they are odd and loses if they are even.
class Distance {
 public:
  /// So that every distance has a Merit, in 16 bits.
  static constexpr int kLongest = 32000;

  constexpr Distance() = default;
  static constexpr Distance never() { return {}; }
  static constexpr Distance of(int plies) {
    assert(plies >= 0 && plies <= kLongest);
    return from_code(plies + 1);
  }

  /// The stored form: 0 for a draw, or else the plies plus one.
  static constexpr Distance from_code(int code) {
    Distance distance;
    distance.code_ = static_cast<std::uint16_t>(code);
    return distance;
  }
  constexpr std::uint16_t code() const { return code_; }

  constexpr bool decided() const { return code_ != 0; }
  constexpr bool is_loss() const { return (code_ & 1U) != 0; }
  constexpr int plies() const { return code_ - 1; }

  /// 1 for a win, -1 for a loss and 0 for a draw. It has no branch: results are hard to predict,
  /// and a wrong guess would keep one look-up from overlapping the next.
  constexpr int sign() const {
    return static_cast<int>(decided()) - 2 * static_cast<int>(is_loss());
  }

  /// This distance if it is at most `most_plies`, or else a draw.
  constexpr Distance within(int most_plies) const {
    return from_code(code_ * static_cast<int>(plies() <= most_plies));
  }

  /// This distance if it is a loss, or a win, and else a draw.
  constexpr Distance if_loss() const { return is_loss() ? *this : never(); }
  constexpr Distance if_win() const { return is_loss() ? never() : *this; }

  /// The distance one ply earlier, which belongs to the other side.
  constexpr Distance before() const { return from_code(decided() ? code_ + 1 : 0); }

  constexpr bool operator==(const Distance&) const = default;

 private:
  std::uint16_t code_ = 0;
};

/// Compilers vectorise loops over the codes themselves, and not over the distances that wrap them.
inline std::span<std::uint16_t> codes_of(std::span<Distance> entries) {
  static_assert(sizeof(Distance) == sizeof(std::uint16_t));
  return {reinterpret_cast<std::uint16_t*>(entries.data()), entries.size()};
}

inline std::span<const std::uint16_t> codes_of(std::span<const Distance> entries) {
  return {reinterpret_cast<const std::uint16_t*>(entries.data()), entries.size()};
}

/// What a position or a move is worth to the side to move.
struct Value {
  Result result = Result::draw;
  int plies = 0;   ///< 0 for a draw
  int points = 0;  ///< negative for a loss; every figure is worth 1 if the game is not scored

  static constexpr Value of(Distance distance, Points goal) {
    return {static_cast<Result>(distance.sign()),
            distance.code() - static_cast<int>(distance.decided()), distance.sign() * number(goal)};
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
