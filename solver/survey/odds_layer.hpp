// A layer in the order in which odds.cpp goes through it. The mover's sets are representatives, 16
// classes to a group and one to a lane. The waiting sets are all there, by their places.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/table/solution.hpp"
#include "solver/kernel/averages.hpp"

namespace teeko {

/// Numbers the sets of one size by their group of classes, then the symmetry that turns the
/// representative into them, then their lane. A symmetric set has several places.
class SetPlaces {
 public:
  static constexpr std::size_t kPerGroup = kSymmetries * Floats::kLanes;

  SetPlaces(Board board, int set_size)
      : classes_(SetClasses::of(board, set_size)), symmetries_(board) {}

  std::size_t groups() const { return (classes_.count() + Floats::kLanes - 1) / Floats::kLanes; }
  std::size_t count() const { return groups() * kPerGroup; }

  static std::size_t place(std::size_t set_class, int symmetry) {
    return set_class / Floats::kLanes * kPerGroup + symmetry * Floats::kLanes +
           set_class % Floats::kLanes;
  }
  std::size_t place(CellSet set) const {
    const auto member = classes_.member(set);
    return place(member.set_class, inverse(member.first_symmetry()));
  }

  /// Nothing for the places that only fill up the last group.
  std::optional<CellSet> set_at(std::size_t place) const {
    const std::size_t set_class = place / kPerGroup * Floats::kLanes + place % Floats::kLanes;
    if (set_class >= classes_.count()) return std::nullopt;
    return symmetries_.apply(static_cast<int>(place % kPerGroup / Floats::kLanes),
                             classes_.representative(set_class));
  }

 private:
  const SetClasses& classes_;
  Symmetries symmetries_;
};

/// The moves of a side that has `pieces` on an empty board.
PlaceLists moves_by_place(const Game& game, int pieces);

/// What the table and the rules say of the positions in which one group of classes moves. An entry
/// is the place of the waiting set times 16, plus the lane.
struct OddsGroup {
  /// In the place of a distance's code, for a pair that is no position.
  static constexpr std::uint16_t kAbsent = 1023;

  struct Finished {
    std::uint32_t entry;
    Points points;  ///< won by the side that has just moved
  };

  /// By goal, and then entry. Distances that do not fit below `kAbsent` read as draws.
  std::vector<std::vector<std::uint16_t>> codes;
  std::vector<Finished> finished;
  std::vector<std::uint32_t> banned;  ///< the entries to which no drop may lead
};

std::vector<OddsGroup> odds_layer(const Table& table, int pieces);

}  // namespace teeko
