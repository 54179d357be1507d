#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>
#include <set>
#include <string_view>

#include "core/game/board.hpp"

namespace teeko {

/// A step of so many cells one way and so many the other, in all directions, over anything between.
/// So a step can always be taken back, and turns with the board.
class Leap {
 public:
  constexpr Leap(int one_way, int other_way)
      : longer_(std::max(one_way, other_way)), shorter_(std::min(one_way, other_way)) {}

  static Leap between(Board board, Cell from, Cell to) {
    return {std::abs(board.file(from) - board.file(to)),
            std::abs(board.rank(from) - board.rank(to))};
  }

  constexpr int shorter() const { return shorter_; }
  constexpr int longer() const { return longer_; }
  constexpr bool fits(Board board) const {
    return board.has(longer_, shorter_) || board.has(shorter_, longer_);
  }

  constexpr auto operator<=>(const Leap&) const = default;

 private:
  int longer_;
  int shorter_;
};

using Steps = std::set<Leap>;

inline Steps king_steps() { return {Leap(0, 1), Leap(1, 1)}; }

struct NamedSteps {
  std::string_view name;
  Steps leaps;
};

/// A name comes before the names of its parts.
inline std::array<NamedSteps, 4> named_steps() {
  return {{{"king", king_steps()},
           {"orthogonal", {Leap(0, 1)}},
           {"diagonal", {Leap(1, 1)}},
           {"knight", {Leap(1, 2)}}}};
}

}  // namespace teeko
