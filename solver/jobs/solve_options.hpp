#pragma once

#include <filesystem>
#include <memory>

#include "core/support/progress.hpp"
#include "core/table/format.hpp"
#include "solver/kernel/movement.hpp"

namespace teeko {

struct SolveOptions {
  int compression = kDefaultCompression;
  const VectorKernel* kernel = nullptr;  ///< the fastest, if null
  std::shared_ptr<Exchange> exchange = std::make_shared<Exchange>();
  Progress progress;
  std::filesystem::path checkpoint_folder;  ///< also for the log; empty to use no disk
  double checkpoint_seconds = 60;
  std::uint64_t log_memory = kUsualLogMemory;  ///< the rest of the log goes to the folder
  std::uint64_t spare_matrix_bytes = kUsualSpareMatrixBytes;  ///< see MovementSolver::keeps_losses
};

}  // namespace teeko
