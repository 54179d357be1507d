#include "core/table/stream/lane_loops.hpp"

#include <tuple>

#include "core/vector/targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/table/stream/lane_loops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace teeko::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
}  // namespace teeko::HWY_NAMESPACE

#include "core/vector/gaps.hpp"

namespace teeko::HWY_NAMESPACE {

template <class Number>
const Number* spread(const Number* numbers, const RankMask& mask, Number* HWY_RESTRICT by_rank) {
  for (const std::uint64_t word : mask) {
#pragma GCC unroll 8
    for (int i = 0; i < 64; i += 8, by_rank += 8) numbers = open_gaps(numbers, word >> i, by_rank);
  }
  return numbers;
}

template <class Number>
Number* gather(const Number* by_rank, const RankMask& mask, Number* HWY_RESTRICT numbers) {
  for (const std::uint64_t word : mask) {
#pragma GCC unroll 8
    for (int i = 0; i < 64; i += 8, by_rank += 8) numbers = close_gaps(by_rank, word >> i, numbers);
  }
  return numbers;
}

/// Stores each 16 bytes of a vector `gap` numbers after the last.
template <class Tag>
HWY_INLINE void store_apart(Tag tag, hn::Vec<Tag> numbers, hn::TFromD<Tag>* to, std::size_t gap) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag{}) * sizeof(*to) / 16;
  if constexpr (kCount == 1) {
    hn::StoreU(numbers, tag, to);
  } else {
    const hn::Half<Tag> half;
    store_apart(half, hn::LowerHalf(half, numbers), to, gap);
    store_apart(half, hn::UpperHalf(half, numbers), to + kCount / 2 * gap, gap);
  }
}

// To shuffle the two halves of a square like cards, once for each bit of its side, transposes it.
// Each 16 bytes of the vectors are such a square.
template <class Number>
void transpose_numbers(const Number* from, std::size_t from_gap, Number* HWY_RESTRICT to,
                       std::size_t to_gap) {
  constexpr hn::CappedTag<Number, kLaneCount<Number>> kTag;
  constexpr std::size_t kSide = 16 / sizeof(Number);
  for (std::size_t row = 0; row < kLaneCount<Number>; row += kSide) {
    for (std::size_t column = 0; column < kLaneCount<Number>; column += hn::MaxLanes(kTag)) {
      hn::Vec<decltype(kTag)> square[kSide];
      hn::Vec<decltype(kTag)> mixed[kSide];
#pragma GCC unroll 16
      for (std::size_t i = 0; i < kSide; ++i)
        square[i] = hn::LoadU(kTag, from + (row + i) * from_gap + column);
#pragma GCC unroll 4
      for (std::size_t round = 1; round < kSide; round *= 2) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kSide / 2; ++i) {
          mixed[2 * i] = hn::InterleaveLower(kTag, square[i], square[i + kSide / 2]);
          mixed[2 * i + 1] = hn::InterleaveUpper(kTag, square[i], square[i + kSide / 2]);
        }
#pragma GCC unroll 16
        for (std::size_t i = 0; i < kSide; ++i) square[i] = mixed[i];
      }
#pragma GCC unroll 16
      for (std::size_t i = 0; i < kSide; ++i)
        store_apart(kTag, square[i], to + (column + i) * to_gap + row, kSide * to_gap);
    }
  }
}

template <class Number>
void greatest(const Lanes<Number>* by_rank, std::span<const std::uint32_t> ranks,
              const Lanes<Number>& otherwise, Lanes<Number>& best) {
  constexpr hn::CappedTag<Number, kLaneCount<Number>> kTag;
  constexpr std::size_t kWidth = hn::MaxLanes(kTag);
  hn::Vec<decltype(kTag)> parts[kLaneCount<Number> / kWidth];
  for (auto& part : parts) part = hn::Zero(kTag);
  for (; !ranks.empty(); ranks = ranks.subspan(kMovesAtOnce)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kMovesAtOnce; ++i) {
      __builtin_prefetch(&by_rank[*(&ranks[i] + kMovesAhead)], 0, 2);
      for (std::size_t k = 0; k < std::size(parts); ++k)
        parts[k] = hn::Max(parts[k], hn::Load(kTag, &by_rank[ranks[i]][k * kWidth]));
    }
  }
  for (std::size_t k = 0; k < std::size(parts); ++k) {
    hn::Store(hn::IfThenElse(hn::Eq(parts[k], hn::Zero(kTag)),
                             hn::Load(kTag, &otherwise[k * kWidth]), parts[k]),
              kTag, &best[k * kWidth]);
  }
}

template <class Number>
constexpr LaneLoops<Number> loops_named(std::string_view name) {
  return {name, spread<Number>, gather<Number>, transpose_numbers<Number>, greatest<Number>};
}

namespace {

[[maybe_unused]] constexpr auto tables_named(std::string_view name) {
  return std::tuple(loops_named<std::uint8_t>(name), loops_named<std::uint16_t>(name));
}

}  // namespace
}  // namespace teeko::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
#include "core/vector/runnable.hpp"

namespace teeko {

template <class Number>
std::vector<const LaneLoops<Number>*> lane_loops() {
  return runnable_loops<LaneLoops<Number>>();
}

template std::vector<const LaneLoops<std::uint8_t>*> lane_loops();
template std::vector<const LaneLoops<std::uint16_t>*> lane_loops();

}  // namespace teeko
#endif
