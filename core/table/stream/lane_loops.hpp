// The stream's inner loops, compiled once for each instruction set and chosen at run time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace teeko {

/// The rows that fit side by side in a cache line.
template <class Number>
inline constexpr std::size_t kLaneCount = 64 / sizeof(Number);

/// A number for each row of a group.
template <class Number>
struct alignas(64) Lanes : std::array<Number, kLaneCount<Number>> {};

template <class Number>
using LaneSquare = std::array<Lanes<Number>, kLaneCount<Number>>;

/// Calls `visit` for each lane that is not 0. It is for lanes that nearly always are.
template <class Number, class Visit>
[[gnu::always_inline]] inline void for_each_set_lane(const Lanes<Number>& lanes, Visit visit) {
  std::uint64_t any = 0;
  for (const auto word : std::bit_cast<std::array<std::uint64_t, 8>>(lanes)) any |= word;
  for (std::size_t lane = 0; any != 0 && lane < lanes.size(); ++lane) {
    if (lanes[lane] != 0) visit(lane);
  }
}

/// A bit for each of some ranks in a row.
inline constexpr std::size_t kRanksAtOnce = 256;
using RankMask = std::array<std::uint64_t, kRanksAtOnce / 64>;

/// The lists for `greatest` have a multiple of so many ranks.
inline constexpr std::size_t kMovesAtOnce = 4;

/// A sheet outgrows the caches, so it fetches ahead, and reads so many ranks past a list's end.
inline constexpr std::size_t kMovesAhead = 128;

template <class Number>
struct LaneLoops {
  std::string_view name;

  /// Puts numbers into the ranks of `mask`, and zeros into the others, and returns the end of those
  /// that it took. It may read eight more.
  const Number* (*spread)(const Number* numbers, const RankMask& mask, Number* by_rank);

  /// The reverse. It may write eight more.
  Number* (*gather)(const Number* by_rank, const RankMask& mask, Number* numbers);

  /// Transposes a square of kLaneCount rows, which start `gap` numbers apart.
  void (*transpose)(const Number* from, std::size_t from_gap, Number* to, std::size_t to_gap);

  /// In each lane, the greatest of the numbers at `ranks`; or that of `otherwise` if all are 0.
  void (*greatest)(const Lanes<Number>* by_rank, std::span<const std::uint32_t> ranks,
                   const Lanes<Number>& otherwise, Lanes<Number>& best);
};

/// Those that this processor can run, the fastest first. `Number` has one byte or two.
template <class Number>
std::vector<const LaneLoops<Number>*> lane_loops();

}  // namespace teeko
