#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/platform/memory.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/table/stream/crossings.hpp"

namespace teeko {

/// The squares of one pass at a time, for every goal. Each other group keeps its own place from
/// pass to pass.
template <class Number>
class PassStore {
 public:
  /// `memory` is for a pass; by default it suits the board.
  PassStore(const Crossings& crossings, std::size_t goals, std::optional<std::uint64_t> memory)
      : crossings_(crossings), goals_(goals) {
    const std::size_t groups = crossings.groups();
    const std::uint64_t all_bytes = lay_out({{0, groups}});
    const std::size_t count = std::min<std::uint64_t>(
        groups, memory ? all_bytes / (*memory + 1) + 1 : usual_passes(all_bytes));
    std::vector<Pass> passes;
    passes.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
      passes.push_back({groups * i / count, groups * (i + 1) / count});
    pages_ = Pages(lay_out(passes));
  }

  const std::vector<Pass>& passes() const { return passes_; }

  /// The first line of a square. One line past the last may be read.
  Lanes<Number>* lines(GoalPlace goal, Square square, Pass pass) const {
    return &pages_.as<Lanes<Number>>()[number(goal) * starts_.back() + starts_[square.other] +
                                       crossings_.lines_before(square, pass)];
  }

 private:
  /// A table takes one more pass for each size that it is past. Each costs an eighth of a proof.
  static std::uint64_t usual_passes(std::uint64_t all_bytes) {
    constexpr std::array<std::uint64_t, 5> kMostMegabytes{48, 500, 6'000, 25'000, 40'000};
    const std::uint64_t passes = 1 +
                                 std::ranges::lower_bound(kMostMegabytes, all_bytes / 1'000'000) -
                                 kMostMegabytes.begin();
    if (passes == 1) return passes;  // asking for the free memory would take too long
    return std::max(passes, all_bytes / (available_memory() / 3 * 2 + 1) + 1);
  }

  /// Returns the bytes that these passes need.
  std::uint64_t lay_out(const std::vector<Pass>& passes) {
    passes_ = passes;
    starts_ = {0};
    for (std::size_t other = 0; other < crossings_.groups(); ++other) {
      std::size_t most = 0;
      for (const Pass pass : passes) most = std::max(most, crossings_.lines_in(pass, other));
      starts_.push_back(starts_.back() + most);
    }
    return (goals_ * starts_.back() + 1) * sizeof(Lanes<Number>);
  }

  const Crossings& crossings_;
  std::size_t goals_;
  std::vector<Pass> passes_;
  std::vector<std::uint64_t> starts_;  ///< in lines, by other group
  Pages pages_{0};
};

}  // namespace teeko
