#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/game/rules.hpp"
#include "solver/jobs/solve_options.hpp"

namespace teeko {

/// The seconds that one thread takes for a movement position of 5×5, on the machine of
/// docs/performance.md.
inline constexpr double kUsualPace = 3.3e-9;

/// The same for this machine as it is now, from a few small solves. No other thread may be at work.
double measure_pace();

/// What solving will roughly take. How soon positions are decided is not known beforehand, so it is
/// assumed to be as with the base figures.
struct Estimate {
  std::uint64_t positions = 0;  ///< movement pairs, over all movement phases
  double seconds = 0;
  std::uint64_t memory = 0;           ///< for each process
  std::uint64_t disk = 0;             ///< for the tables
  std::uint64_t log_disk = 0;         ///< for what of the log does not stay in memory
  std::uint64_t checkpoint_disk = 0;  ///< for the rest of it, and for finished goals
  std::uint64_t peak_disk = 0;        ///< the most that tables and the log add at any one time

  /// Such as "about 2 min, 2.0 GB of memory and 4.2 GB of disk".
  std::string text() const;
};

/// The whole log of a movement phase, over all processes.
std::uint64_t usual_log_bytes(Board board);

/// For one goal.
std::uint64_t usual_table_bytes(Board board);

/// The disk that a table and its log take, over what is usual.
struct DiskShares {
  double table = 1;
  double log = 1;
  bool at_once = true;  ///< or else the table waits in memory until the log is gone
};

/// The least that they are likely to take on a large board. It solves the same rules on 5×5.
DiskShares least_disk_shares(const Rules& rules, int compression);

/// What the caller knows of a table's size.
struct TableBytes {
  std::optional<std::uint64_t> solved;
  std::uint64_t replaced = 0;  ///< of the file whose place it will take
  DiskShares shares{};         ///< that of the table counts unless it is `solved`
};

Estimate estimate_solve(
    std::span<const Rules> all_rules, const SolveOptions& options, double pace = kUsualPace,
    const std::function<TableBytes(const Rules&)>& bytes_of = [](const Rules&) {
      return TableBytes{};
    });

}  // namespace teeko
