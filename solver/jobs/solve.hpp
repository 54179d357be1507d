// From rules to tables: the movement phase, its read-out, and placement, for each goal.
#pragma once

#include <functional>
#include <span>

#include "core/game/rules.hpp"
#include "solver/jobs/solve_options.hpp"
#include "solver/jobs/solved_table.hpp"

namespace teeko {

/// If it finds the disk full, it must throw that on every process. Checkpoints then give way, and
/// it is called again.
using TableReceiver = std::function<void(std::size_t, const SolvedTable&)>;

/// Solves each of `all_rules`, and hands it to `done` with its place in the list as soon as it is
/// whole. Rules and goals that differ only before the last two drops share one movement phase.
void solve_tables(std::span<const Rules> all_rules, SolveOptions options,
                  const TableReceiver& done);

SolvedTable solve_table(const Rules& rules, const SolveOptions& options = {});

}  // namespace teeko
