// Whole layers at clock 0 in a byte an entry, for a pass that must look things up in other rows, or
// in another table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/support/progress.hpp"
#include "core/table/solution.hpp"

namespace teeko {

class BriefLayers {
 public:
  BriefLayers(const Solution& solution, const std::set<int>& layers, const Progress& progress);

  /// Nothing for an illegal pair. The result is exact. The points are 1, and the plies stop
  /// growing at about 250.
  std::optional<Value> value(const Position& position) const {
    const int pieces = position.pieces();
    const std::uint8_t code = codes_[pieces][table_.index(pieces).rank(position)];
    if (code == kIllegal) return std::nullopt;
    return Value::of(Distance::from_code(code), Points::one);
  }

 private:
  static constexpr std::uint8_t kIllegal = 255;

  const Table& table_;
  std::array<std::vector<std::uint8_t>, kAllPieces + 1> codes_;
};

}  // namespace teeko
