// The last plies decide almost nothing, so it pays to start from the few positions that the ply
// before decided and visit only their parents, a bit at a time. This is the textbook's queue.
#pragma once

#include <span>
#include <string_view>

#include "core/game/game.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// One strip of the matrices, and the place for what a ply decides in it.
struct StripWork {
  const StripMasks& masks;
  const Line* safe;
  Line* decided;            ///< empty at first
  std::span<Mask> changed;  ///< by band: the lines of `decided` that are not empty
};

class ParentWalk {
 public:
  explicit ParentWalk(const Game& game);

  /// `last_ply` is what that ply added to the log in the band of the strip's number.
  void find_wins(std::string_view last_ply, const StripWork& strip) const;

  /// `safe` is that band of the safe positions.
  void find_losses(std::string_view last_ply, const Band& safe, const StripWork& strip) const;

 private:
  /// The safe positions in play that have a move into `last_ply`. Some may come twice.
  std::vector<Bit> open_parents(std::string_view last_ply, const StripWork& strip) const;
  bool has_safe_child(Bit parent, bool passing, const Band& safe) const;

  /// A step changes only the mover's set, so one list of links serves every waiting set. A step
  /// onto an occupied cell, or an illegal one, needs no test: it leads to a pair whose bits are
  /// never set.
  LinkLists steps_;
  LinkLists steps_back_;  ///< the same links, listed by the class that they lead to
};

}  // namespace teeko
