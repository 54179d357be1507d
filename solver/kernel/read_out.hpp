// Turns the log of a solved movement phase into distances, a band at a time.
#pragma once

#include "core/support/progress.hpp"
#include "solver/kernel/placement.hpp"
#include "solver/kernel/ply_log.hpp"

namespace teeko {

/// The merits of the layer with two drops to go, from the rows with one.
MeritLayer read_out_placement(const Game& game, Points goal, const PlyLog& log,
                              const VectorKernel& kernel, Exchange& exchange);

/// Hands this process's blocks of the movement layer to `sink`: in order, but on any thread.
void read_out_losses(Board board, const PlyLog& log, const VectorKernel& kernel, Exchange& exchange,
                     int compression, const Progress& progress, const ByteSink& sink);

}  // namespace teeko
