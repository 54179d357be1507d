// The children of a row lie in all the other rows, so the stream must transpose the movement layer.
// It does so for the groups of one pass at a time, in squares. A square is where such an *own*
// group crosses any *other* group under a symmetry g: a line for each own set, turned by g, with a
// lane for each set of the other group.
//
// The sets of a group mostly share two cells. A line whose set overlaps those holds no position,
// and is left out, which saves a seventh.
#pragma once

#include <cstdint>
#include <vector>

#include "core/index/layer_index.hpp"
#include "core/table/stream/move_lists.hpp"

namespace teeko {

struct Square {
  std::size_t own = 0;
  std::size_t other = 0;
  int symmetry = 0;
};

/// The groups from `first` up to, but not including, `last`.
struct Pass {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// Where the lines of the squares go.
class Crossings {
 public:
  Crossings(const Game& game, std::size_t lanes);

  std::size_t groups() const { return groups_; }
  int turns() const { return index_.symmetries().count(); }

  /// The steps of every row's set under every symmetry. Those of a group follow its first.
  const MoveLists& steps() const { return steps_; }
  std::size_t first_list(std::size_t group, int symmetry) const {
    return (symmetry * groups_ + group) * lanes_;
  }

  /// Whether the set of a list can lie beside any set of a group.
  bool may_meet(std::size_t list, std::size_t group) const {
    return !steps_.set(list).overlaps(shared_[group]);
  }

  /// How many lines come before a square in its pass, of those with the same other group.
  std::size_t lines_before(Square square, Pass pass) const {
    const std::uint32_t* const starts = &starts_[square.other * (groups_ * turns() + 1)];
    return starts[square.own * turns() + square.symmetry] - starts[pass.first * turns()];
  }
  std::size_t lines_in(Pass pass, std::size_t other) const {
    return lines_before({pass.last, other, 0}, pass);
  }

 private:
  std::vector<CellSet> turned_sets() const;

  const LayerIndex& index_;
  std::size_t lanes_;
  std::size_t groups_;
  MoveLists steps_;
  std::vector<CellSet> shared_;        ///< the cells that all sets of a group have
  std::vector<std::uint32_t> starts_;  ///< by other group, own group and symmetry
};

}  // namespace teeko
