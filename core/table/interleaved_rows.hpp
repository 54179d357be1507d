// Several rows of the movement layer side by side, indexed by the rank of the waiting set. A step
// does the same to that rank in every row, so one vector instruction serves them all.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/game/game.hpp"
#include "core/platform/memory.hpp"

namespace teeko {

/// For each set of four cells, by rank, the ranks of the sets one step away on an empty board.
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

template <class Number>
class InterleavedRows {
 public:
  static constexpr std::size_t kRows = 32 / sizeof(Number);
  using Numbers = std::array<Number, kRows>;

  explicit InterleavedRows(std::size_t sets)
      : sets_(sets), apart_(sets * sizeof(Numbers)), together_(sets * sizeof(Numbers)) {}

  /// One row by rank, to be filled before `join`.
  std::span<Number> row(std::size_t row) const {
    return apart_.as<Number>().subspan(row * sets_, sets_);
  }

  void join() const {
    constexpr std::size_t kAtOnce = 16;
    const Number* const rows = apart_.as<Number>().data();
    Numbers* const joined = together_.as<Numbers>().data();
    std::size_t rank = 0;
    for (; rank + kAtOnce <= sets_; rank += kAtOnce) {
      // In arrays of a fixed size, compilers turn this into shuffles.
      std::array<std::array<Number, kAtOnce>, kRows> before;  // NOLINT(*-member-init): filled next
      for (std::size_t row = 0; row < kRows; ++row) {
        __builtin_prefetch(&rows[row * sets_ + std::min(rank + 8 * kAtOnce, sets_ - 1)]);
        std::copy_n(&rows[row * sets_ + rank], kAtOnce, before[row].begin());
      }
      for (std::size_t i = 0; i < kAtOnce; ++i) {
#pragma GCC unroll 32
        for (std::size_t row = 0; row < kRows; ++row) joined[rank + i][row] = before[row][i];
      }
    }
    for (; rank < sets_; ++rank) {
      for (std::size_t row = 0; row < kRows; ++row) joined[rank][row] = rows[row * sets_ + rank];
    }
  }

  const Numbers& operator[](std::size_t rank) const { return together_.as<Numbers>()[rank]; }

  /// In each row, the least of `most` and the numbers at `ranks`.
  Numbers least(std::span<const std::uint32_t> ranks, Number most) const {
    // Compilers leave the plain loop scalar, at several times the cost.
    using Vector [[gnu::vector_size(sizeof(Numbers) / 2)]] = Number;
    struct Halves {
      Vector low;
      Vector high;
    };
    const auto* const joined = together_.as<Halves>().data();
    Halves best{Vector{} + most, Vector{} + most};
#pragma GCC unroll 2
    for (const std::uint32_t rank : ranks) {
      const Halves other = joined[rank];
      best = {other.low < best.low ? other.low : best.low,
              other.high < best.high ? other.high : best.high};
    }
    return std::bit_cast<Numbers>(best);
  }

 private:
  std::size_t sets_;
  Pages apart_;
  Pages together_;
};

}  // namespace teeko
