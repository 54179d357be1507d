#include "solver/jobs/solve.hpp"

#include <algorithm>

#include "core/platform/memory_limits.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/checkpoints.hpp"
#include "solver/jobs/estimate.hpp"
#include "solver/jobs/plan.hpp"
#include "solver/kernel/read_out.hpp"

namespace teeko {
namespace {

/// Works through the jobs of some tables, and hands each table over once it is whole.
class Solving {
 public:
  Solving(std::span<const Rules> all_rules, const SolveOptions& options, const TableReceiver& done)
      : games_(games_to_solve(all_rules)),
        options_(options),
        done_(done),
        checkpoints_(all_rules, options) {
    tables_.reserve(games_.size());
    for (std::size_t i = 0; i < games_.size(); ++i)
      tables_.push_back({all_rules[i], std::vector<SolvedTable::Goal>(games_[i].goals().size())});
  }

  void run() {
    for (const SharedMovement& jobs : plan_jobs(games_)) resume_or_solve(jobs);
  }

 private:
  void resume_or_solve(SharedMovement jobs) {
    // The last job is the one that is sure to be left after a kill.
    const CheckpointName name = name_of(jobs.back(), "movement");
    std::erase_if(jobs, [&](const Job& job) {
      const auto goal = checkpoints_.restore_goal(goal_name(job));
      if (goal) deliver(job, *goal);
      return goal.has_value();
    });
    if (!jobs.empty()) solve(jobs, name);
    checkpoints_.remove(name);
  }

  std::unique_ptr<PlyLog> solve_movement(const Job& job, const CheckpointName& name) {
    const Game& game = games_[job.table];
    std::unique_ptr<PlyLog> log;
    std::optional<MovementSolver> solver;
    const auto set_up = [&] {
      solver.reset();
      log = checkpoints_.new_log(name, game.board());
      solver.emplace(game, job.goal, *options_.kernel, *options_.exchange, *log,
                     options_.spare_matrix_bytes);
    };
    const std::string label = rules_label(tables_[job.table].rules);
    options_.progress.status(coded_note("setting_up", "solving {}: setting up", label));
    set_up();
    if (!checkpoints_.resume_or_start(name, *solver, *log)) {
      set_up();
      solver->start();
    }
    while (solver->advance()) {
      options_.progress.status(coded_note("solving", "solving {}: ply {}", label, solver->ply()));
      if (solver->resumable())
        checkpoints_.save_movement_if_due(name, game.board(), *log, solver->ply());
    }
    return log;
  }

  void solve(const SharedMovement& jobs, const CheckpointName& name) {
    auto log = solve_movement(jobs[0], name);
    const Board board = games_[jobs[0].table].board();
    const auto placements = placements_of(jobs, *log);
    const auto pack = [&](const ByteSink& sink) {
      read_out_losses(board, *log, *options_.kernel, *options_.exchange, options_.compression,
                      options_.progress, sink);
    };
    if (packs_into_file(jobs, goals_left(jobs[0].table), *options_.exchange) &&
        deliver_while_packing(jobs[0], placements[0], pack))
      return;

    const auto movement = SolvedTable::all_blocks_of(pack);
    log.reset();
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      if (!deliver(jobs[i], {placements[i], movement}))
        checkpoints_.save_goal(goal_name(jobs[i]), {placements[i], movement});
    }
  }

  std::vector<SolvedTable::Blocks> placements_of(const SharedMovement& jobs, const PlyLog& log) {
    const MeritLayer last_stored = read_out_placement(games_[jobs[0].table], jobs[0].goal, log,
                                                      *options_.kernel, *options_.exchange);
    std::vector<SolvedTable::Blocks> placements;
    for (const Job& job : jobs) {
      auto blocks = std::make_shared<std::vector<std::string>>();
      if (options_.exchange->process() == 0) {
        *blocks = solve_placement(games_[job.table], job.goal, last_stored, *options_.kernel,
                                  options_.compression);
      }
      placements.push_back(std::move(blocks));
    }
    return placements;
  }

  std::size_t goals_left(std::size_t table) const {
    return std::ranges::count(tables_[table].goals, nullptr, &SolvedTable::Goal::movement);
  }

  /// False if the disk cannot hold the table beside the log, and memory can.
  bool deliver_while_packing(const Job& job, const SolvedTable::Blocks& placement,
                             const SolvedTable::Packer& pack) {
    SolvedTable table = tables_[job.table];
    table.goals[number(job.goal_place)].placement = placement;
    table.pack_rest = pack;
    const auto write = [&] { done_(job.table, table); };
    const bool may_wait = usual_table_bytes(table.rules.board) <= available_memory();
    try {
      may_wait ? write() : checkpoints_.write_with_room(write);
    } catch (const std::system_error& error) {
      if (!may_wait || !lacks_room(error)) throw;
      return false;
    }
    forget(job.table);
    return true;
  }

  /// True if the goal makes its table whole.
  bool deliver(const Job& job, SolvedTable::Goal goal) {
    SolvedTable& table = tables_[job.table];
    table.goals[number(job.goal_place)] = std::move(goal);
    if (goals_left(job.table) > 0) return false;
    checkpoints_.write_with_room([&] { done_(job.table, table); });
    forget(job.table);
    return true;
  }

  void forget(std::size_t table) {
    options_.exchange->any(false);  // the table is stored before any process gives up its part
    checkpoints_.remove_all(table_file_name(tables_[table].rules));
    tables_[table].goals.clear();
  }

  CheckpointName name_of(const Job& job, std::string_view piece) const {
    return {table_file_name(tables_[job.table].rules),
            fmt::format("{} of goal {}", piece, job.goal)};
  }
  CheckpointName goal_name(const Job& job) const {
    return name_of(job, fmt::format("blocks at level {}", options_.compression));
  }

  std::vector<Game> games_;
  const SolveOptions& options_;
  const TableReceiver& done_;
  Checkpoints checkpoints_;
  std::vector<SolvedTable> tables_;
};

}  // namespace

void solve_tables(std::span<const Rules> all_rules, SolveOptions options,
                  const TableReceiver& done) {
  if (options.kernel == nullptr) options.kernel = vector_kernels().front();
  Solving(all_rules, options, done).run();
}

SolvedTable solve_table(const Rules& rules, const SolveOptions& options) {
  SolvedTable solved;
  solve_tables({&rules, 1}, options,
               [&](std::size_t, const SolvedTable& table) { solved = table.held(); });
  return solved;
}

}  // namespace teeko
