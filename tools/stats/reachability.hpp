#pragma once

#include <array>
#include <boost/dynamic_bitset.hpp>
#include <cstdint>
#include <vector>

#include "core/game/game.hpp"
#include "core/index/layer_index.hpp"

namespace teeko {

/// The positions that some game from the empty board comes to within the limit, however badly it is
/// played. A position is in it if it comes up with that side to move, at any clock.
class Reachability {
 public:
  explicit Reachability(const Rules& rules);

  bool contains(const Position& position) const;

  /// The pairs of a layer that come up with either side to move, with no reduction by symmetry.
  std::uint64_t count(int pieces) const;

 private:
  /// A bit for each entry of a layer's index. Threads can then fill rows side by side.
  using Rows = std::vector<boost::dynamic_bitset<>>;

  static std::size_t stage(int pieces, Side to_move) {
    return pieces == kAllPieces && to_move == Side::white ? pieces + 1 : pieces;
  }

  /// Adds the legal positions of a stage that `has_parent`. False if there are none.
  template <class HasParent>
  bool grow(int pieces, Side to_move, HasParent has_parent);
  bool goes_on_from(const Position& parent) const;
  bool follows_drop(const Position& position) const;
  bool follows_step(const Position& position) const;

  Game game_;  ///< with no limit, since the clock is counted here
  std::array<const LayerIndex*, kAllPieces + 1> indexes_{};
  std::array<Rows, kAllPieces + 2> stages_;  ///< the layers, and then movement with White to move
};

}  // namespace teeko
