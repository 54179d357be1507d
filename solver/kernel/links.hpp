#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "core/index/set_classes.hpp"

namespace teeko {

/// A set that one move leads to, as a symmetry of the representative of its class.
class Link {
 public:
  Link(std::size_t target, int symmetry) : bits_(target << kTargetShift | symmetry << 1) {
    assert(this->target() == target && symmetry < kSymmetries);
  }
  explicit Link(SetClasses::Member set) : Link(set.set_class, inverse(set.first_symmetry())) {}

  std::size_t target() const { return bits_ >> kTargetShift; }
  int symmetry() const { return static_cast<int>(bits_ >> 1 & (kSymmetries - 1)); }

  /// Of the target's line in a strip, in bytes. It takes no arithmetic if nothing is turned.
  std::size_t straight_offset() const {
    assert(symmetry() == 0);
    return bits_;
  }

 private:
  /// With these shifts the offsets of a line and of a shuffle each take one mask.
  static constexpr int kTargetShift = 6;
  std::uint32_t bits_;
};

/// The links of every class, one list after another.
struct LinkLists {
  std::vector<Link> links;
  std::vector<std::uint32_t> starts{0};

  std::size_t list_count() const { return starts.size() - 1; }
  std::span<const Link> list(std::size_t number) const {
    return {links.data() + starts[number], links.data() + starts[number + 1]};
  }
  void end_list() { starts.push_back(static_cast<std::uint32_t>(links.size())); }
};

}  // namespace teeko
