// A layer in the order in which odds.cpp goes through it. The mover's sets are representatives, 16
// classes to a group and one to a lane. The waiting sets are all there, by their places.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/table/solution.hpp"
#include "solver/odds/averages.hpp"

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

  /// Nothing for the places that only fill up the last group, or whose symmetry the board lacks.
  std::optional<CellSet> set_at(std::size_t place) const {
    const std::size_t set_class = place / kPerGroup * Floats::kLanes + place % Floats::kLanes;
    const auto symmetry = static_cast<int>(place % kPerGroup / Floats::kLanes);
    if (set_class >= classes_.count() || symmetry >= symmetries_.count()) return std::nullopt;
    return symmetries_.apply(symmetry, classes_.representative(set_class));
  }

 private:
  const SetClasses& classes_;
  Symmetries symmetries_;
};

/// The moves of a side that has `pieces` on an empty board.
PlaceLists moves_by_place(const Game& game, int pieces);

/// The codes of distances, by entry: the place of the waiting set times 16, plus the lane. Each is
/// kept as the next higher number, so that `kAbsent` wraps round to 0. Almost all games then need
/// only the low bytes.
class DistanceCodes {
 public:
  /// In the place of a distance's code, for a pair that is no position.
  static constexpr std::uint16_t kAbsent = 1023;

  /// All absent.
  explicit DistanceCodes(std::size_t places) : low_(places * Floats::kLanes) {}

  std::size_t size() const { return low_.size(); }

  /// Once for each entry. A distance that does not fit below `kAbsent` reads as a draw.
  void set(std::size_t entry, Distance distance) {
    const int kept = distance.within(kAbsent - 2).code() + 1;
    low_[entry] = static_cast<std::uint8_t>(kept);
    if (kept <= UINT8_MAX) return;
    high_.resize(size());
    high_[entry] = static_cast<std::uint8_t>(kept >> 8);
  }

  std::array<std::uint16_t, Floats::kLanes> at_place(std::size_t place) const {
    static constexpr std::array<std::uint8_t, Floats::kLanes> kZeros{};
    const std::uint8_t* const low = &low_[place * Floats::kLanes];
    const std::uint8_t* const high = high_.empty() ? kZeros.data() : &high_[place * Floats::kLanes];
    std::array<std::uint16_t, Floats::kLanes> codes{};
    for (std::size_t i = 0; i < codes.size(); ++i)
      codes[i] = static_cast<std::uint16_t>(((high[i] << 8 | low[i]) - 1) & kAbsent);
    return codes;
  }

 private:
  std::vector<std::uint8_t> low_;
  std::vector<std::uint8_t> high_;  ///< empty while all are 0
};

/// What the table and the rules say of the positions in which one group of classes moves.
struct OddsGroup {
  struct Finished {
    std::uint32_t entry;
    Points points;  ///< won by the side that has just moved
  };

  std::vector<DistanceCodes> codes;  ///< by goal
  std::vector<Finished> finished;
  std::vector<std::uint32_t> banned;  ///< the entries to which no drop may lead
};

std::vector<OddsGroup> odds_layer(const Table& table, int pieces);

}  // namespace teeko
