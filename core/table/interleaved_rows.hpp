// Several rows of the movement layer side by side, indexed by the rank of the waiting set. A step
// does the same to that rank in every row, so one vector instruction serves them all.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/game/game.hpp"
#include "core/platform/memory.hpp"

namespace teeko {

/// For each set of all of a side's pieces, by rank, the ranks of the sets one step away on an empty
/// board.
class StepLists {
 public:
  explicit StepLists(const Game& game);

  std::size_t set_count() const { return starts_.size() - 1; }
  std::span<const std::uint32_t> of(std::size_t rank) const {
    return {ranks_.data() + starts_[rank], ranks_.data() + starts_[rank + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> ranks_;
};

/// `Number` is unsigned.
template <class Number>
class InterleavedRows {
 public:
  static constexpr std::size_t kRows = 32 / sizeof(Number);
  using Numbers = std::array<Number, kRows>;

  /// Stands for the sets that overlap the row's own, and never wins a minimum.
  static constexpr Number kAbsent = std::numeric_limits<Number>::max();

  explicit InterleavedRows(Board board)
      : set_size_(board.pieces_each()),
        stride_((choose(board.cell_count(), set_size_) / kLanes + 2) * kLanes),
        by_column_(stride_),
        apart_(stride_ * sizeof(Numbers)),
        together_(stride_ * sizeof(Numbers)) {}

  /// Makes `number_of(entry)` of each entry of a row whose waiting sets lie within `free`. Returns
  /// them by rank, where they may be changed until `join`.
  template <class Entry, class NumberOf>
  std::span<Number> set_row(std::size_t place, CellSet free, std::span<const Entry> entries,
                            NumberOf number_of) {
    std::ranges::transform(entries, by_column_.begin(), number_of);
    const auto by_rank = row(place);
    std::ranges::fill(by_rank, kAbsent);
    // A whole vector for each run. What lies past its end is absent, until the next run comes.
    for_each_run_of_subsets<kLanes>(
        free, set_size_,
        [from = by_column_.data(), to = by_rank.data()](std::size_t column, std::size_t rank,
                                                        std::size_t length) {
          store(load(from + column) | load(&kAbsentPast[kLanes - length]), to + rank);
        });
    return by_rank;
  }

  void clear_row(std::size_t place) { std::ranges::fill(row(place), kAbsent); }

  void join() {
    Numbers* const joined = together_.as<Numbers>().data();
    const std::size_t stride = stride_;
    for (std::size_t rank = 0; rank < stride; rank += kLanes) {
      for (std::size_t first = 0; first < kRows; first += kLanes) {
        const Number* const corner = &row(first)[rank];
        Square square{};
#pragma GCC unroll 16
        for (std::size_t i = 0; i < kLanes; ++i) square[i] = {load(corner + i * stride)};
        // Too many rows at once for the hardware to follow. Each is fetched once for a cache line.
        for (std::size_t i = rank / kLanes % 4; i < kLanes; i += 4)
          __builtin_prefetch(corner + i * stride + 16 * kLanes);
#pragma GCC unroll 4
        for (std::size_t round = 1; round < kLanes; round *= 2)
          square = riffled(square, std::make_index_sequence<kLanes>());
#pragma GCC unroll 16
        for (std::size_t i = 0; i < kLanes; ++i) store(square[i].lanes, &joined[rank + i][first]);
      }
    }
  }

  const Numbers& operator[](std::size_t rank) const { return together_.as<Numbers>()[rank]; }

  /// In each row, the least of the numbers at `ranks`.
  Numbers least(std::span<const std::uint32_t> ranks) const {
    using Vectors = std::array<Vector, kRows / kLanes>;
    const Vectors* const joined = together_.as<Vectors>().data();
    Vectors best{};
    best.fill({Lanes{} + kAbsent});
#pragma GCC unroll 2
    for (const std::uint32_t rank : ranks) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < best.size(); ++i) {
        const Lanes other = joined[rank][i].lanes;
        const Lanes own = best[i].lanes;
        best[i].lanes = other < own ? other : own;
      }
    }
    return std::bit_cast<Numbers>(best);
  }

 private:
  // Compilers leave the plain loops scalar, at several times the cost.
  using Lanes [[gnu::vector_size(16)]] = Number;
  static constexpr std::size_t kLanes = 16 / sizeof(Number);
  struct Vector {  // a template's argument would lose the attribute
    Lanes lanes;
  };
  using Square = std::array<Vector, kLanes>;

  static constexpr auto kAbsentPast = [] {
    std::array<Number, 2 * kLanes> numbers{};
    std::fill_n(&numbers[kLanes], kLanes, kAbsent);
    return numbers;
  }();

  static Lanes load(const Number* numbers) {
    Lanes lanes{};
    std::memcpy(&lanes, numbers, sizeof(lanes));
    return lanes;
  }
  static void store(Lanes lanes, Number* numbers) { std::memcpy(numbers, &lanes, sizeof(lanes)); }

  /// Shuffles the two halves of a square like cards. Once for each bit of its side, that
  /// transposes.
  template <std::size_t... Lane>
  [[gnu::always_inline]] static Square riffled(const Square& square, std::index_sequence<Lane...>) {
    Square mixed{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kLanes / 2; ++i) {
      const Lanes upper = square[i].lanes;
      const Lanes lower = square[i + kLanes / 2].lanes;
      mixed[2 * i] = {__builtin_shufflevector(upper, lower, (Lane / 2 + Lane % 2 * kLanes)...)};
      mixed[2 * i + 1] = {
          __builtin_shufflevector(upper, lower, ((Lane + kLanes) / 2 + Lane % 2 * kLanes)...)};
    }
    return mixed;
  }

  std::span<Number> row(std::size_t place) {
    return apart_.as<Number>().subspan(place * stride_, stride_);
  }

  int set_size_;
  std::size_t stride_;  ///< has room for a vector past the last set
  std::vector<Number> by_column_;
  Pages apart_;
  Pages together_;
};

}  // namespace teeko
