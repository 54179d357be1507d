#pragma once

#include <filesystem>
#include <memory>

#include "core/support/progress.hpp"
#include "core/table/format.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/ply_log.hpp"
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

}  // namespace teeko
