#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "core/game/subsets.hpp"
#include "core/game/symmetry.hpp"

namespace teeko {

/// The sets of k cells, grouped by symmetry. A class is represented by its set of least rank, and
/// the classes are numbered in the order of their representatives.
class SetClasses {
 public:
  /// Where a set stands: its class, and the symmetries that turn it into the representative.
  /// There are several if the set is itself symmetric.
  struct Member {
    std::uint32_t set_class : 24;
    std::uint32_t symmetries : kSymmetries;

    int first_symmetry() const { return std::countr_zero(static_cast<unsigned>(symmetries)); }
    bool has(int symmetry) const { return (symmetries >> symmetry & 1) != 0; }

    /// Calls `visit` for each symmetry that turns the representative into the set.
    template <class Visit>
    void for_each_turn(Visit visit) const {
      for (unsigned rest = symmetries; rest != 0; rest &= rest - 1)
        visit(inverse(std::countr_zero(rest)));
    }
  };

  /// They are built on first use and then shared.
  static const SetClasses& of(Board board, int set_size);

  SetClasses(Board board, int set_size);

  /// `count`, without building them. With an `other_size`, it counts the classes of the pairs of
  /// sets that do not overlap.
  static std::uint64_t count_on(Board board, int set_size, int other_size = 0);

  std::size_t count() const { return representatives_.size(); }
  CellSet representative(std::size_t set_class) const {
    assert(set_class < count());
    return representatives_[set_class];
  }
  Member member_at(std::size_t rank) const { return members_[rank]; }
  Member member(CellSet set) const { return members_[subset_rank(set)]; }

  /// How many sets the class has: one for each symmetry, or fewer if they are symmetric.
  int class_size(std::size_t set_class) const {
    return symmetry_count_ /
           std::popcount(static_cast<unsigned>(member(representative(set_class)).symmetries));
  }

  bool is_symmetric(std::size_t set_class) const { return class_size(set_class) < symmetry_count_; }

 private:
  int symmetry_count_;
  std::vector<CellSet> representatives_;
  std::vector<Member> members_;
};

}  // namespace teeko
