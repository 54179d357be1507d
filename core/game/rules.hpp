#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/game/points.hpp"
#include "core/game/shape.hpp"
#include "core/game/steps.hpp"

namespace teeko {

enum class Blocked { pass, loss, draw };
enum class Permission { allow, forbid };

inline constexpr int kLongestClock = 1'000'000'000;

using Shapes = std::set<Shape>;
using Scores = std::map<Shape, Points>;

/// The settings of a game. rule_options.hpp names them, and `Game` plays by them. Shapes and leaps
/// that are too large for the board or its pieces are kept, and do not count.
struct Rules {
  std::string variant;  ///< the preset that these rules started from
  Board board{5};
  Shapes figures;
  Scores points;  ///< empty if the game is not scored
  Steps steps = king_steps();
  Blocked blocked = Blocked::pass;
  Permission drop_wins = Permission::allow;
  Permission centre = Permission::allow;
  std::string drops = "ssss";  ///< a letter for each piece of a side
  std::optional<int> limit_plies = 50;

  bool operator==(const Rules&) const = default;

  bool scored() const { return !points.empty(); }

  /// A figure that the score list leaves out still wins, for the least score.
  Points points_for(const Shape& shape) const {
    const auto found = points.find(shape);
    return found == points.end() ? Points::one : found->second;
  }

  /// The game that a table holds.
  Rules without_limit() const {
    Rules rules = *this;
    rules.limit_plies.reset();
    return rules;
  }
};

}  // namespace teeko
