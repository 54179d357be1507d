#include "core/index/set_classes.hpp"

namespace teeko {

SetClasses::SetClasses(Board board, int set_size)
    : symmetry_count_(board.symmetry_count()), members_(choose(board.cell_count(), set_size)) {
  const Symmetries symmetries(board);
  std::array<unsigned, kSymmetries> way_back{};
  for (int symmetry = 0; symmetry < symmetry_count_; ++symmetry)
    way_back[symmetry] = 1U << inverse(symmetry);

  for_each_subset(board.cells(), set_size, [&](CellSet set, std::size_t rank) {
    if (members_[rank].symmetries != 0) return;  // an image of an earlier set
    for (int symmetry = 0; symmetry < symmetry_count_; ++symmetry) {
      Member& image = members_[subset_rank(symmetries.apply(symmetry, set))];
      image.set_class = representatives_.size();
      image.symmetries |= way_back[symmetry];
    }
    assert(members_[rank].has(0));  // no image has a lesser rank, or the class would be known
    representatives_.push_back(set);
  });
}

// Burnside's lemma: the mean number of sets that a symmetry leaves as they are. Such a set is made
// of whole cycles of cells.
std::uint64_t SetClasses::count_on(Board board, int set_size, int other_size) {
  std::uint64_t sum = 0;
  for (int symmetry = 0; symmetry < board.symmetry_count(); ++symmetry) {
    std::array<std::array<std::uint64_t, kMostEach + 1>, kMostEach + 1> by_sizes{{{1}}};
    for (CellSet rest = board.cells(); !rest.empty();) {
      int length = 0;
      for (Cell cell = *rest.begin(); rest.contains(cell); ++length) {
        rest = rest.without(cell);
        cell = apply_symmetry(symmetry, board, cell);
      }
      for (int size = set_size; size >= 0; --size) {
        for (int other = other_size; other >= 0; --other) {
          if (size >= length) by_sizes[size][other] += by_sizes[size - length][other];
          if (other >= length) by_sizes[size][other] += by_sizes[size][other - length];
        }
      }
    }
    sum += by_sizes[set_size][other_size];
  }
  return sum / board.symmetry_count();
}

}  // namespace teeko
