#include "core/game/subsets.hpp"

#include <algorithm>

namespace teeko {
namespace {

constexpr int kMostLow = 2;

/// Calls `visit(set, rank, below)` in order for each way to add `size` cells to `above`, from the
/// first `below` of `cells`. `rank` counts `skipped` more cells before the set's own, and `below`
/// is then how many of `cells` come before its first.
template <class Visit>
void for_each_subset_part(CellSet cells, int size, int skipped, CellSet above, std::size_t rank,
                          int below, Visit& visit) {
  if (size == 0) return visit(above, rank, below);
  auto cell = cells.begin();
  for (int place = 0; place < below; ++place, ++cell) {
    const std::size_t more = rank + choose(number(*cell), skipped + size);
    size == 1
        ? visit(above.with(*cell), more, place)
        : for_each_subset_part(cells, size - 1, skipped, above.with(*cell), more, place, visit);
  }
}

}  // namespace

SubsetParts::SubsetParts(CellSet cells, int size)
    : low_sets(choose(cells.size(), std::min(size, kMostLow))),
      low_ranks(low_sets.size()),
      highs(choose(cells.size(), size - std::min(size, kMostLow))) {
  const int low_size = std::min(size, kMostLow);
  auto add_low = [sets = low_sets.data(), ranks = low_ranks.data()](CellSet set, std::size_t rank,
                                                                    int) mutable {
    *sets++ = set;
    *ranks++ = static_cast<std::uint16_t>(rank);
  };
  for_each_subset_part(cells, low_size, 0, {}, 0, cells.size(), add_low);
  auto add_high = [low_size, next = highs.data()](CellSet set, std::size_t rank,
                                                  int below) mutable {
    *next++ = {set, static_cast<std::uint32_t>(rank),
               static_cast<std::uint32_t>(choose(below, low_size))};
  };
  for_each_subset_part(cells, size - low_size, low_size, {}, 0, cells.size(), add_high);
}

}  // namespace teeko
