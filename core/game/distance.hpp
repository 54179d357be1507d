// A distance is stored as a code: 0 for a draw, or else the plies plus one. Only this file knows
// that. Others may take codes as small numbers that rise with the plies, and ask a Distance for the
// rest. Nothing here branches, so loops over whole rows vectorise.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>

namespace teeko {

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
    return from_code(code_for(plies));
  }

  /// Unlike `of`, it takes whatever plies a damaged table may hold.
  static constexpr std::uint16_t code_for(int plies) {
    return static_cast<std::uint16_t>(plies + 1);
  }
  static constexpr Distance from_code(int code) {
    Distance distance;
    distance.code_ = static_cast<std::uint16_t>(code);
    return distance;
  }
  constexpr std::uint16_t code() const { return code_; }

  constexpr bool decided() const { return code_ != 0; }
  /// The code is odd. GCC 12 vectorises no loop that tests the lowest bit in the usual way.
  constexpr bool is_loss() const { return (code_ | 1) == code_; }
  constexpr bool is_win() const { return if_win().decided(); }

  /// Negative for a draw.
  constexpr int plies() const { return code_ - 1; }

  /// False for a draw, whose plies wrap round to more than any.
  constexpr bool ends_within(std::uint16_t most_plies) const {
    return static_cast<std::uint16_t>(plies()) <= most_plies;
  }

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
  constexpr Distance if_win() const { return from_code(code_ & ((code_ & 1) - 1)); }

  /// The same result, in at most the plies of `longest_loss`, or one more for a win.
  constexpr Distance capped(Distance longest_loss) const {
    return from_code(std::min<std::uint16_t>(code_, longest_loss.code_ + (is_loss() ? 0 : 1)));
  }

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

}  // namespace teeko
