#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/game/rules.hpp"
#include "core/support/progress.hpp"
#include "core/table/format.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/ply_log.hpp"
#include "solver/kernel/solved_table.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

struct SolveOptions {
  int compression = kDefaultCompression;
  const VectorKernel* kernel = nullptr;  ///< the fastest, if null
  std::shared_ptr<Exchange> exchange = std::make_shared<Exchange>();
  Progress progress;
  std::filesystem::path checkpoint_folder;  ///< also for the log; empty to use no disk
  double checkpoint_seconds = 60;
  std::uint64_t log_memory = kUsualLogMemory;  ///< the rest of the log goes to the folder
};

/// If it finds the disk full, it must throw that on every process. Checkpoints then give way, and
/// it is called again.
using TableReceiver = std::function<void(std::size_t, const SolvedTable&)>;

/// Solves each of `all_rules`, and hands it to `done` with its place in the list as soon as it is
/// whole. Rules and goals that differ only in placement share one movement phase.
void solve_tables(std::span<const Rules> all_rules, SolveOptions options,
                  const TableReceiver& done);

SolvedTable solve_table(const Rules& rules, const SolveOptions& options = {});

}  // namespace teeko
