#include "core/index/set_classes.hpp"

namespace teeko {

SetClasses::SetClasses(Board board, int set_size) : members_(choose(board.cell_count(), set_size)) {
  const Symmetries symmetries(board);
  std::array<unsigned, kSymmetries> way_back{};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
    way_back[symmetry] = 1U << inverse(symmetry);

  for_each_subset(board.cells(), set_size, [&](CellSet set, std::size_t rank) {
    if (members_[rank].symmetries != 0) return;  // an image of an earlier set
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      Member& image = members_[subset_rank(symmetries.apply(symmetry, set))];
      image.set_class = representatives_.size();
      image.symmetries |= way_back[symmetry];
    }
    assert(members_[rank].has(0));  // no image has a lesser rank, or the class would be known
    representatives_.push_back(set);
  });
}

}  // namespace teeko
