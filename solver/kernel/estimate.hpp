#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/game/rules.hpp"

namespace teeko {

/// What solving will roughly take. The length of the longest win is not known beforehand, so it is
/// assumed to be that of the base figures.
struct Estimate {
  std::uint64_t positions = 0;  ///< movement pairs, over all movement phases
  double seconds = 0;
  std::uint64_t memory = 0;  ///< for each process
  std::uint64_t disk = 0;
  std::uint64_t checkpoint_disk = 0;  ///< while one checkpoint replaces another

  /// Such as "about 2 min, 7.0 GB of memory and 1.1 GB of disk".
  std::string text() const;
};

Estimate estimate_solve(std::span<const Rules> all_rules, std::size_t processes, int threads);

}  // namespace teeko
