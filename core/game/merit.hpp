// A distance as a number that the side to move wants as great as possible, so that to choose a move
// is to take a maximum:
//
//   loss in 0   loss in 2  …  draw  …  win in 3   win in 1
//    -32766      -32764        0        32763      32765
//
// Only this file knows that encoding. Nothing here branches, so loops over whole rows vectorise.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "core/game/value.hpp"

namespace teeko {

enum class Merit : std::int16_t {
  /// For a pair that is no position, or a move that is banned. It is less than any merit, and is
  /// its own negation, so it never wins a maximum.
  none = std::numeric_limits<std::int16_t>::min(),
  draw = 0,
  /// More than any merit, so it never wins a minimum.
  top = std::numeric_limits<std::int16_t>::max(),
};

static_assert(Distance::kLongest + 1 < static_cast<int>(Merit::top));

constexpr std::int16_t number(Merit merit) { return static_cast<std::int16_t>(merit); }
constexpr Merit merit_numbered(int number) {
  return static_cast<Merit>(static_cast<std::int16_t>(number));
}

/// A `sign` of -1 gives the order in which the other side likes the same positions.
constexpr Merit operator*(int sign, Merit merit) { return merit_numbered(sign * number(merit)); }

/// From and to `Distance::code`. Merit::none has the code of a draw.
constexpr Merit merit_of_code(std::uint16_t code) {
  const auto size = static_cast<std::int16_t>(number(Merit::top) - code);
  return merit_numbered(Distance::from_code(code).sign() * size);
}
constexpr std::uint16_t code_of(Merit merit) {
  const auto size = static_cast<std::int16_t>(merit < Merit::draw ? -number(merit) : number(merit));
  return static_cast<std::uint16_t>(size > 0 ? number(Merit::top) - size
                                             : Distance::never().code());
}

constexpr Merit merit_of(Distance distance) { return merit_of_code(distance.code()); }
constexpr Distance to_distance(Merit merit) { return Distance::from_code(code_of(merit)); }

/// One ply further from the end, which makes a win worse and a loss better.
constexpr Merit one_ply_longer(Merit merit) {
  return merit_numbered(number(merit) - static_cast<int>(merit > Merit::draw) +
                        static_cast<int>(merit < Merit::draw && merit != Merit::none));
}

/// `sign` times the merit of each distance.
inline void fill_merits(std::span<const Distance> distances, std::span<Merit> merits,
                        int sign = 1) {
  const auto codes = codes_of(distances);
  for (std::size_t i = 0; i < codes.size(); ++i) merits[i] = sign * merit_of_code(codes[i]);
}

}  // namespace teeko
