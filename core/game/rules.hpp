#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/game/board.hpp"

namespace teeko {

enum class Steps { king, orthogonal, diagonal, knight };
enum class Blocked { pass, loss, draw };
enum class Permission { allow, forbid };

inline constexpr int kLongestClock = 1'000'000'000;
inline constexpr int kMostPoints = 9;

/// The settings of a game. rule_options.hpp reads and writes them; `Game` plays by them.
struct Rules {
  std::string variant;  ///< the preset that these rules started from
  Board board{5};
  std::vector<std::string> figures;   ///< kinds and families; those too large do not count
  std::map<std::string, int> points;  ///< by kind of figure; empty if the game is not scored
  Steps steps = Steps::king;
  Blocked blocked = Blocked::pass;
  Permission drop_wins = Permission::allow;
  Permission centre = Permission::allow;
  std::string drops = "ssss";
  std::optional<int> limit_plies = 50;

  bool operator==(const Rules&) const = default;

  bool scored() const { return !points.empty(); }

  /// A figure that the score list leaves out still wins, for the least score.
  int points_for(const std::string& kind) const {
    const auto found = points.find(kind);
    return found == points.end() ? 1 : found->second;
  }

  /// Whether the owner picks the cell of the drop that is made with `pieces` on the board.
  bool owner_picks(int pieces) const { return drops[pieces / 2] == 's'; }
};

}  // namespace teeko
