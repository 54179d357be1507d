#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "core/table/solution.hpp"

namespace teeko {

/// What some game from the empty board comes to within the limit, however badly it is played.
///
/// Each question is a search backward. It is short, since any order of drops makes an ordinary
/// pair.
class Reachability {
 public:
  /// At worst, the search for a position goes as deep as its clock.
  static constexpr int kLatestClock = 1000;

  explicit Reachability(const Solution& solution)
      : game_(solution.table().game()),
        most_steps_(solution.rules().limit_plies.value_or(kLongestClock)) {}

  /// Whether the mover's cells and the other side's come up, with either side to move and at any
  /// clock.
  bool has_pair(const Position& position) const;

  /// Whether the position comes up at its own clock, and so with its own side to move.
  bool has_position(const Position& position) const;

  /// The pairs of a layer, with no reduction by symmetry.
  std::uint64_t count(int pieces) const;

 private:
  /// Pairs that do not come up at some clock.
  using DeadEnds = std::set<std::pair<Position, int>>;

  bool goes_on(const Position& pair) const {
    return game_.legal(pair) && !game_.outcome(pair).over();
  }
  template <class Holds>
  bool any_parent(const Position& pair, Holds holds) const;
  bool follows_drops(const Position& pair) const;
  bool follows_steps(const Position& pair) const;
  bool recurs_in_four(const Position& pair) const;
  bool comes_at(const Position& pair, int clock, DeadEnds& dead_ends) const;

  const Game& game_;  ///< with no limit, since the steps are counted here
  int most_steps_;
};

}  // namespace teeko
