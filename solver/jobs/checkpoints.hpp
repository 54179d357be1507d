// Lets a long solve go on after a kill: the log is saved between plies, and the blocks of
// a goal once it is done. Each process has files of its own, and every process makes every call.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "core/support/stopwatch.hpp"
#include "solver/jobs/checkpoint_file.hpp"
#include "solver/jobs/checkpoint_folder.hpp"
#include "solver/jobs/solve_options.hpp"
#include "solver/jobs/solved_table.hpp"
#include "solver/kernel/movement.hpp"

namespace teeko {

/// One piece of the work on a table.
struct CheckpointName {
  std::string table;  ///< the name of its file
  std::string piece;
};

class Checkpoints {
 public:
  /// Claims the checkpoints of `all_rules`, and does without those that another solve has. Throws
  /// ResourceError if it cannot tell whether one has.
  Checkpoints(std::span<const Rules> all_rules, const SolveOptions& options);

  /// For what the solve cannot do without. If `write` finds the disk full, it runs again after the
  /// checkpoints of this solve's tables are removed. Any thread of one process may call it alone.
  void write_with_room(const std::function<void()>& write,
                       const std::set<std::filesystem::path>& spared = {}) const;

  /// An empty log, with its file beside the checkpoints if there are any.
  std::unique_ptr<PlyLog> new_log(const CheckpointName& name, Board board) const;

  /// Gives up checkpoints if one would take the room that the rest of the log is likely to need.
  void save_movement_if_due(const CheckpointName& name, Board board, PlyLog& log, int ply);

  /// Takes a new solver and its empty log to the last checkpoint, or else to the start. False if a
  /// bad checkpoint has spoilt them, and they must be made afresh.
  bool resume_or_start(const CheckpointName& name, MovementSolver& solver, PlyLog& log) const;

  /// Saves only in a solve that has run for long enough to need it.
  void save_goal(const CheckpointName& name, const SolvedTable::Goal& goal);
  std::optional<SolvedTable::Goal> restore_goal(const CheckpointName& name) const;

  void remove(const CheckpointName& name) const;
  void remove_all(const std::string& table) const;

 private:
  std::uint64_t key_of(const CheckpointName& name, std::size_t process) const;
  std::uint64_t key_of(const CheckpointName& name) const {
    return key_of(name, options_.exchange->process());
  }
  std::filesystem::path path_of(const CheckpointName& name) const;
  std::unique_ptr<CheckpointReader> open(const CheckpointName& name) const;
  std::filesystem::path log_path_of(const CheckpointName& name) const;
  void save(const CheckpointName& name, const std::function<void(AtomicFile&)>& write_parts);
  bool claimed(const CheckpointName& name) const { return claims_.contains(name.table); }
  bool all(bool mine) const { return !options_.exchange->any(!mine); }

  const SolveOptions& options_;
  std::map<std::string, CheckpointClaim> claims_;  ///< those that were granted, by table
  mutable std::mutex making_room_;
  double wait_;
  Stopwatch since_start_;
  Stopwatch since_last_;
  bool given_up_ = false;
};

}  // namespace teeko
