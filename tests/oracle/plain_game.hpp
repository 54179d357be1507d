// The rules a second time, written from their definitions. It reads the options itself and shares
// nothing with the product, so that a fault in one shows up against the other.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace oracle {

/// Cells as bits. The plain solvers stop at 5×5.
using Mask = std::uint32_t;

class PlainGame {
 public:
  /// `rules` is a variant and options with their values, in lower case.
  explicit PlainGame(const std::string& rules);

  int files;
  int ranks;
  int each;  ///< the pieces of a side
  int all;
  int cells;
  std::string blocked;
  std::string drops;
  int limit_plies;                      ///< -1 for none
  std::vector<std::vector<Mask>> sets;  ///< by size, ascending
  std::vector<Mask> neighbours;         ///< by cell

  /// Of a set of up to five cells.
  int count(Mask set) const { return low_counts_[set & kLow] + low_counts_[set >> kLowBits]; }

  /// Where a set stands among those of its size.
  std::size_t place(Mask set) const {
    return low_places_[set & kLow] + high_places_[low_counts_[set & kLow]][set >> kLowBits];
  }

  /// The points of the best figure that `set` holds beside `other`, or 0.
  int points(Mask set, Mask other) const {
    int most = 0;
    for (const auto& [holes, score] : figures_in(set)) {
      if ((holes & other) == 0) most = std::max(most, score);
    }
    return most;
  }

  bool legal(Mask mover, Mask other) const {
    if (count(mover) < each)
      return points(mover, other) == 0 && (drops_win_ || points(other, mover) == 0);
    if (points(mover, other) == 0) return true;
    const bool solid = figures_in(mover).contains(0);
    return !solid && points(other, mover) > 0;
  }

  /// Calls `visit` with the mover's set after each step to an empty cell, legal or not.
  template <class Visit>
  void for_each_step(Mask mover, Mask other, Visit visit) const {
    for (Mask from = mover; from != 0; from &= from - 1) {
      for (Mask to = neighbours[__builtin_ctz(from)] & ~(mover | other); to != 0; to &= to - 1) {
        visit(mover ^ (from & -from) ^ (to & -to));
      }
    }
  }

  /// Calls `visit` with the mover's set after each legal step or drop.
  template <class Visit>
  void for_each_successor(Mask mover, Mask other, Visit visit) const {
    if (count(mover) < each) {
      for (Mask rest = ((Mask{1} << cells) - 1) & ~(mover | other); rest != 0; rest &= rest - 1) {
        if (may_drop(mover, other, rest & -rest)) visit(mover | (rest & -rest));
      }
      return;
    }
    const bool covers = !figures_in(other).empty();
    for_each_step(mover, other, [&](Mask after) {
      const bool uncovers = covers && points(other, after) > 0;
      if (!uncovers || points(after, other) > 0) visit(after);
    });
  }

  /// Where (mover, other) stands in an array for its layer, and how long that array is.
  /// The parents of a position lie close together.
  std::size_t slot(Mask mover, Mask other, int pieces) const {
    return place(other) * sets[pieces / 2].size() + place(mover);
  }
  std::size_t slots(int pieces) const {
    return sets[pieces / 2].size() * sets[pieces - pieces / 2].size();
  }

  /// A few rows at a time, so that the slots of the positions and of their children stay cached.
  template <class Visit>
  void for_each_legal(int pieces, Visit visit) const {
    for (std::span rest(sets[pieces - pieces / 2]); !rest.empty();) {
      const auto others = rest.first(std::min<std::size_t>(rest.size(), 32));
      rest = rest.subspan(others.size());
      for (const Mask mover : sets[pieces / 2]) {
        for (const Mask other : others) {
          if ((mover & other) == 0 && legal(mover, other)) visit(mover, other);
        }
      }
    }
  }

 private:
  const std::map<Mask, int>& figures_in(Mask set) const { return figures_[count(set)][place(set)]; }
  void number_sets();
  void add_figure(const std::string& word, std::map<std::string, int> scores);

  bool may_drop(Mask mover, Mask other, Mask cell) const {
    if (!centre_open_ && other == 0 && cell == 1U << cells / 2) return false;
    return drops_win_ || points(mover | cell, other) == 0;
  }

  bool drops_win_;
  bool centre_open_;

  // Each half of a mask adds its share to the place, so the tables stay in the cache.
  static constexpr int kLowBits = 13;
  static constexpr Mask kLow = (1U << kLowBits) - 1;
  std::array<std::uint8_t, kLow + 1> low_counts_{};
  std::array<std::uint16_t, kLow + 1> low_places_{};
  std::array<std::array<std::uint16_t, kLow + 1>, 6> high_places_{};
  /// By size and place, of the figures whose pieces a set has: the points for each set of holes.
  std::array<std::vector<std::map<Mask, int>>, 6> figures_;
};

}  // namespace oracle
