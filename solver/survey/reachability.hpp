#pragma once

#include <cstdint>

#include "core/table/solution.hpp"

namespace teeko {

/// The positions that some game from the empty board comes to within the limit, however badly it is
/// played. A position is in it if it comes up with that side to move, at any clock.
///
/// Each question is a search backward. It is short, since any order of drops makes an ordinary
/// position with Black to move.
class Reachability {
 public:
  explicit Reachability(const Solution& solution)
      : game_(solution.table().game()),
        most_steps_(solution.rules().limit_plies.value_or(kLongestClock)) {}

  bool contains(const Position& position) const;

  /// The pairs of a layer that come up with either side to move, with no reduction by symmetry.
  std::uint64_t count(int pieces) const;

 private:
  bool goes_on(const Position& position) const {
    return game_.legal(position) && !game_.outcome(position).over();
  }
  bool follows_drops(const Position& position) const;
  bool follows_steps(const Position& position) const;

  const Game& game_;  ///< with no limit, since the steps are counted here
  int most_steps_;
};

}  // namespace teeko
