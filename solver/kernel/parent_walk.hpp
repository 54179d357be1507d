// The last plies decide almost nothing, so it pays to start from the few positions that the ply
// before decided and visit only their parents, a bit at a time. This is the textbook's queue.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "core/game/game.hpp"
#include "solver/kernel/drop_rule.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// One strip of the matrices, and the place for what a ply decides in it.
struct StripWork {
  const StripMasks& masks;
  const DropRule& drop_rule;
  const Line* safe;
  const Line* lost;         ///< if the opponent picks the last drop
  Line* decided;            ///< empty at first
  std::span<Mask> changed;  ///< for each 64 lines: those of `decided` that are not empty
};

class ParentWalk {
 public:
  ParentWalk(Board board, LinkLists moves);

  /// `last_ply` is what that ply decided in the band of the strip's number, and `children` is that
  /// band of the matrix that this ply reads. A ply that finds wins needs none, unless the opponent
  /// picks the last drop.
  void decide(bool finds_wins, std::string_view last_ply, const Band& children,
              const StripWork& strip) const;

 private:
  /// The safe positions in play that have a move into `last_ply`. Some may come twice.
  std::vector<Bit> open_parents(std::string_view last_ply, const StripWork& strip) const;
  bool steps_into(const Band& children, Bit parent, bool passing) const;
  bool drops_into(const Band& children, Bit parent, const DropRule& rule) const;
  Bit child_of(Bit parent, Link link) const;
  bool has(const Band& band, Bit parent, Link link) const;

  /// A column as its class and its symmetry, and back.
  std::pair<std::size_t, int> split(std::size_t column) const {
    return {column >> turn_bits_, column & (rows_.turns - 1)};
  }
  std::size_t column_of(std::size_t set_class, int symmetry) const {
    return set_class << turn_bits_ | symmetry;
  }

  MatrixRows rows_;
  int turn_bits_;
  LinkLists moves_;
  LinkLists moves_back_;  ///< the same links, listed by the class that they lead to
};

}  // namespace teeko
