// Whether a solve fits in the memory and the disk that are free. Every process of a solve must make
// the same calls.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "solver/jobs/estimate.hpp"

namespace teeko {

/// What solving some tables would take, and what there is for it.
struct Budget {
  /// The size of a large table is known only roughly until it is solved.
  enum class Fit : std::int16_t { yes, maybe, no };

  Estimate estimate;
  std::uint64_t free_memory = 0;    ///< for each process
  std::uint64_t free_disk = 0;      ///< with what the job's own checkpoints take
  std::string other_checkpoints{};  ///< a sentence that names them, if the disk is short
  Fit here = Fit::no;
  Fit everywhere = Fit::no;  ///< the worst of all processes

  std::string text() const;
};

/// For tables that go to `folder`. `quick_sizes` go by the file's name. A quick table that has none
/// counts as empty: its estimate may be off by half, and trying costs only a moment.
Budget budget_of(std::span<const Rules> all_rules, const std::filesystem::path& folder,
                 const SolveOptions& options, double pace = kUsualPace,
                 const std::map<std::string, std::uint64_t>& quick_sizes = {});

/// It times this machine, and solves quick tables in memory to learn their sizes. No other thread
/// may be at work.
Budget measure_budget(std::span<const Rules> all_rules, const std::filesystem::path& folder,
                      const SolveOptions& options);

/// Throws if the job surely does not fit here, and leaves a note if it may not.
void require_fit(const Budget& room, std::span<const Rules> all_rules, const SolveOptions& options);

}  // namespace teeko
