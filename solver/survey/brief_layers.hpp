// Whole layers in a byte an entry, for a pass that must look things up in other rows, or
// in another table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/support/progress.hpp"
#include "solver/survey/row_values.hpp"

namespace teeko {

class BriefLayers {
 public:
  /// Movement positions may be asked about at any of `clocks`, even past the game's limit.
  BriefLayers(const Solution& solution, const std::set<int>& layers, Range clocks,
              const Progress& progress);

  /// Nothing for an illegal pair. The result is exact, and the points are 1. For one clock the
  /// plies stop growing at about 250. For several they are exact, and those of the quickest win for
  /// any points, since they say how long the result lasts.
  [[gnu::flatten]] std::optional<Value> value(const Position& position) const {
    const int pieces = position.pieces();
    const std::uint8_t code = codes_[pieces][solution_.table().index(pieces).rank(position)];
    if (code == kIllegal) return std::nullopt;
    Distance distance = Distance::from_code(code);
    if (several_clocks_ && pieces == solution_.board().all_pieces()) {
      if (distance.plies() >= kLongestLoss.plies())
        distance = solution_.table().probe(position, GoalPlace::first);
      distance =
          distance.within(solution_.game().plies_left(position).value_or(Distance::kLongest));
    }
    return Value::of(distance, Points::one);
  }

 private:
  static constexpr Distance kLongestLoss = Distance::of(252);
  static constexpr std::uint8_t kIllegal = 255;
  static_assert(kLongestLoss.before().code() < kIllegal);

  const Solution& solution_;
  bool several_clocks_;
  std::array<std::vector<std::uint8_t>, kMostPieces + 1> codes_;
};

}  // namespace teeko
