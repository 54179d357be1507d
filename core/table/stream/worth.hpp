// A distance as what the position is worth to the side that moves into it, so that to choose a
// move is to take a maximum. It counts moves and not plies, and so is narrower than a Merit:
//
//   none   win in 1   win in 3  …  draw  …  loss in 2   loss in 0
//     0       1          2          128        254         255       in one byte
//
// Nothing here branches, so loops over lanes vectorise.
#pragma once

#include <algorithm>
#include <limits>

#include "core/game/distance.hpp"

namespace teeko {

/// `Number` is unsigned. Codes are those of Distance.
template <class Number>
struct Worth {
  static constexpr Number kNone = 0;  ///< no position, or a move that is banned
  static constexpr Number kTop = std::numeric_limits<Number>::max();
  static constexpr Number kDraw = kTop / 2 + 1;

  /// It leaves room for two plies more.
  static constexpr Number kLongestCode = kTop - 4;

  /// Only losses count, as in `Table::derive`, so that no file can make the two disagree.
  static constexpr Number of_stored(Number code) {
    return Distance::from_code(code).is_loss() ? static_cast<Number>(~(code / 2)) : kDraw;
  }

  /// kNone has the code of a draw.
  static constexpr Number code(Number worth) {
    const auto twice = static_cast<Number>(worth + worth);
    return worth > kDraw ? static_cast<Number>(~twice) : twice;
  }
  static constexpr Distance distance(Number worth) { return Distance::from_code(code(worth)); }

  /// The order in which the other side likes the same positions. kNone stays the least.
  static constexpr Number reversed(Number worth) { return static_cast<Number>(-worth); }

  /// Of a position whose chosen child has this worth.
  static constexpr Number before(Number child) {
    return child < kDraw ? static_cast<Number>(~child) : reversed(child);
  }

  /// The losses in fewer than `plies` are worth more than this, and nothing else is.
  static constexpr Number below_losses_under(int plies) {
    return kTop - std::min((plies + 1) / 2, kTop - kDraw);
  }
};

}  // namespace teeko
