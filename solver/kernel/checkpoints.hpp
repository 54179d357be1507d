// Lets a long solve go on after a kill: the bit matrices are saved between plies, and the blocks of
// a goal once it is done. Each process has files of its own, and every process makes every call.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/support/stopwatch.hpp"
#include "solver/kernel/checkpoint_file.hpp"
#include "solver/kernel/movement.hpp"
#include "solver/kernel/solve.hpp"

namespace teeko {

/// One piece of the work on a table.
struct CheckpointName {
  std::string table;  ///< the name of its file
  std::string piece;
};

/// Removes what any solve of this table left, on any number of processes and at any level.
void remove_checkpoints(const std::filesystem::path& folder, const std::string& table);

class Checkpoints {
 public:
  explicit Checkpoints(const SolveOptions& options)
      : options_(options), wait_(options.checkpoint_seconds) {}

  void save_movement_if_due(const CheckpointName& name, const MovementState& state);

  /// False if the state was partly overwritten by a bad checkpoint, and must be made afresh.
  bool restore_movement(const CheckpointName& name, MovementState& state) const;

  /// Saves only in a solve that has run for long enough to need it.
  void save_goal(const CheckpointName& name, const SolvedTable::Goal& goal);
  std::optional<SolvedTable::Goal> restore_goal(const CheckpointName& name) const;

  void remove(const CheckpointName& name) const;

 private:
  std::uint64_t key_of(const CheckpointName& name) const;
  std::filesystem::path path_of(const CheckpointName& name) const;
  std::unique_ptr<CheckpointReader> open(const CheckpointName& name) const;
  void save(const CheckpointName& name, std::span<const std::string_view> parts);
  bool all(bool mine) const { return !options_.exchange->any(!mine); }

  const SolveOptions& options_;
  double wait_;
  Stopwatch since_start_;
  Stopwatch since_last_;
  bool given_up_ = false;
};

}  // namespace teeko
