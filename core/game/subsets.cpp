#include "core/game/subsets.hpp"

#include <algorithm>

namespace teeko {
namespace {

/// Calls `visit(set, rank, below)` in order for each set of `size` cells within `cells`, for a size
/// of up to two. `rank` counts `skipped` more cells before the set's own, and `below` is how many
/// of `cells` come before its first.
template <class Visit>
void for_each_subset_part(CellSet cells, int size, int skipped, Visit visit) {
  assert(size >= 0 && size <= 2);
  if (size == 0) return visit(CellSet(), 0, cells.size());
  int below_last = 0;
  for (const Cell last : cells) {
    const std::size_t rank = choose(number(last), skipped + size);
    if (size == 1) {
      visit(CellSet(last), rank, below_last++);
      continue;
    }
    int below = 0;
    for (const Cell first : cells) {
      if (first == last) break;
      visit(CellSet(last).with(first), rank + choose(number(first), skipped + 1), below++);
    }
  }
}

}  // namespace

SubsetParts::SubsetParts(CellSet cells, int size) {
  const int low_size = std::min(size, 2);
  low_sets.resize(choose(cells.size(), low_size));
  low_ranks.resize(low_sets.size());
  highs.resize(choose(cells.size(), size - low_size));
  std::size_t place = 0;
  for_each_subset_part(cells, low_size, 0, [&](CellSet set, std::size_t rank, int) {
    low_sets[place] = set;
    low_ranks[place++] = static_cast<std::uint16_t>(rank);
  });
  place = 0;
  for_each_subset_part(cells, size - low_size, low_size,
                       [&](CellSet set, std::size_t rank, int below) {
                         highs[place++] = {set, static_cast<std::uint32_t>(rank),
                                           static_cast<std::uint32_t>(choose(below, low_size))};
                       });
}

}  // namespace teeko
