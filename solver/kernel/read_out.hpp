#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/support/progress.hpp"
#include "solver/kernel/placement.hpp"
#include "solver/kernel/ply_log.hpp"

namespace teeko {

/// Turns a solved movement phase from its log into distances, a row at a time. Each row goes to
/// every one of `last_rounds`, and into the blocks of the file. Returns this process's blocks.
std::vector<std::string> read_out(Board board, const PlyLog& log, std::span<DropRound> last_rounds,
                                  const VectorKernel& kernel, Exchange& exchange, int compression,
                                  const Progress& progress);

}  // namespace teeko
