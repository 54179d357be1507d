// The text that tools/checker/check.cpp reads. docs/formats.md gives the format.
#pragma once

#include "core/table/table_writer.hpp"
#include "solver/proof/strategy.hpp"

namespace teeko {

/// That the winner wins at least those points, in at most those plies.
void write_certificate(const Rules& rules, const Strategy& strategy, const ByteSink& sink);

/// The exact value of `start`, with the distances of all positions as its evidence.
void write_exact_certificate(const Solution& solution, const Position& start, const ByteSink& sink);

}  // namespace teeko
