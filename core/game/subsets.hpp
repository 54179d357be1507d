// Numbers the sets of k cells, for k up to 5, in colexicographic order: the set c1 < … < ck has
// rank C(c1, 1) + … + C(ck, k). That is also the order of the sets' bit masks.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/game/board.hpp"

namespace teeko {

inline constexpr auto kBinomials = [] {
  std::array<std::array<std::uint32_t, kMostCells + 1>, kMostEach + 1> table{};
  table[0].fill(1);
  for (int k = 1; k <= kMostEach; ++k) {
    for (int n = 1; n <= kMostCells; ++n) table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
  }
  return table;
}();

constexpr std::size_t choose(int n, int k) { return kBinomials[k][n]; }

[[gnu::always_inline]] constexpr std::size_t subset_rank(CellSet set) {
  assert(set.size() <= kMostEach);
  std::size_t rank = 0;
  auto cell = set.begin();
#pragma GCC unroll 5
  for (int k = 1; k <= kMostEach; ++k) {
    if (cell == CellSet::end()) break;
    rank += choose(number(*cell), k);
    ++cell;
  }
  return rank;
}

constexpr CellSet subset_at(std::size_t rank, int size) {
  assert(size <= kMostEach && rank < choose(kMostCells, size));
  CellSet set;
  for (int k = size; k > 0; --k) {
    int n = k - 1;
    while (choose(n + 1, k) <= rank) ++n;
    rank -= choose(n, k);
    set = set.with(cell_numbered(n));
  }
  return set;
}

/// The sets of `size` cells within `cells`, each as a low part of its first two cells and a high
/// part of the rest. So two loops go through the sets of any size, and the inner one is long.
struct SubsetParts {
  struct High {
    CellSet set;
    std::uint32_t rank;  ///< what it adds to that of a low part
    std::uint32_t lows;  ///< how many low parts lie below it, which are the first so many
  };

  SubsetParts(CellSet cells, int size);

  std::vector<CellSet> low_sets;
  std::vector<std::uint16_t> low_ranks;
  std::vector<High> highs;
};

/// Calls `visit(set, subset_rank(set))` for each set of `size` cells within `cells`, in order.
template <class Visit>
void for_each_subset(CellSet cells, int size, Visit visit) {
  const SubsetParts parts(cells, size);
  const CellSet* const sets = parts.low_sets.data();
  const std::uint16_t* const ranks = parts.low_ranks.data();
  for (const SubsetParts::High high : parts.highs) {
    for (std::size_t i = 0; i < high.lows; ++i)
      visit(high.set | sets[i], std::size_t{high.rank} + ranks[i]);
  }
}

/// Calls `visit(place, rank)` as `for_each_subset` would, with the place in its order instead of
/// the set. It is unrolled, for visits of a few instructions.
template <class Visit>
void for_each_subset_rank(CellSet cells, int size, const Visit visit) {
  const SubsetParts parts(cells, size);
  const std::uint16_t* const ranks = parts.low_ranks.data();
  std::size_t place = 0;
  for (const SubsetParts::High high : parts.highs) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < high.lows; ++i) visit(place + i, std::size_t{high.rank} + ranks[i]);
    place += high.lows;
  }
}

}  // namespace teeko
