#include "solver/solve.hpp"

#include <algorithm>
#include <map>

#include "core/game/variants.hpp"
#include "solver/checkpoints.hpp"
#include "solver/plan.hpp"
#include "solver/read_out.hpp"

namespace teeko {
namespace {

/// Equal for jobs with the same movement phase and the same last round of drops.
auto last_round_key(const Rules& rules) { return std::pair(rules.drops.back(), rules.drop_wins); }

/// Works through the jobs of some tables, and hands each table over once it is whole.
class Solving {
 public:
  Solving(const std::vector<Game>& games, const SolveOptions& options, const TableReceiver& done)
      : games_(games), options_(options), done_(done), checkpoints_(options) {
    tables_.reserve(games.size());
    for (const Game& game : games)
      tables_.push_back({game.rules(), std::vector<SolvedTable::Goal>(game.goals().size())});
  }

  void run(SharedMovement shared) {
    std::erase_if(shared.jobs, [&](const Job& job) {
      const auto goal = checkpoints_.restore_goal(goal_name(job));
      if (goal) deliver(job, *goal);
      return goal.has_value();
    });
    if (!shared.jobs.empty()) solve(shared);
    checkpoints_.remove(shared.name);
  }

 private:
  MovementState solve_movement(const SharedMovement& shared) {
    const Job& job = shared.jobs.front();
    const Game& game = games_[job.table];
    std::optional<MovementSolver> solver(std::in_place, game, job.goal, *options_.kernel,
                                         *options_.exchange);
    if (!checkpoints_.restore_movement(shared.name, solver->state())) {
      solver.emplace(game, job.goal, *options_.kernel, *options_.exchange);
    }
    const std::string label = rules_label(game.rules());
    while (solver->advance()) {
      options_.progress.status(fmt::format("solving {}: ply {}", label, solver->state().ply));
      checkpoints_.save_movement_if_due(shared.name, solver->state());
    }
    return std::move(solver->state());
  }

  void solve(const SharedMovement& shared) {
    using Key = decltype(last_round_key({}));
    std::map<Key, DropRound> rounds;
    std::vector<DropRound*> last_rounds;
    for (const Job& job : shared.jobs) {
      const Game& game = games_[job.table];
      const auto [round, added] = rounds.try_emplace(last_round_key(game.rules()), game, job.goal,
                                                     kAllPieces - 2, *options_.kernel);
      if (added) last_rounds.push_back(&round->second);
    }
    const Board board = games_[shared.jobs.front().table].board();
    const auto movement = std::make_shared<const std::vector<std::string>>(
        read_out(board, solve_movement(shared), last_rounds, options_));

    std::map<Key, MeritLayer> six_pieces;
    for (auto& [key, round] : rounds) six_pieces.emplace(key, round.finish(*options_.exchange));
    for (const Job& job : shared.jobs) {
      const Game& game = games_[job.table];
      auto placement = std::make_shared<std::vector<std::string>>();
      if (options_.exchange->process() == 0) {
        *placement = solve_placement(game, job.goal, six_pieces.at(last_round_key(game.rules())),
                                     *options_.kernel, options_.compression);
      }
      if (!deliver(job, {placement, movement}))
        checkpoints_.save_goal(goal_name(job), {placement, movement});
    }
  }

  /// True if the goal makes its table whole.
  bool deliver(const Job& job, SolvedTable::Goal goal) {
    SolvedTable& table = tables_[job.table];
    table.goals[job.goal_place] = std::move(goal);
    if (!std::ranges::all_of(table.goals, [](const auto& one) { return one.movement != nullptr; }))
      return false;
    done_(job.table, table);
    for (std::size_t place = 0; place < table.goals.size(); ++place)
      checkpoints_.remove(goal_name({job.table, place}));
    table.goals.clear();
    return true;
  }

  std::string goal_name(const Job& job) const {
    return fmt::format("{}goal {} level {}", rules_text(games_[job.table].rules()), job.goal_place,
                       options_.compression);
  }

  const std::vector<Game>& games_;
  const SolveOptions& options_;
  const TableReceiver& done_;
  Checkpoints checkpoints_;
  std::vector<SolvedTable> tables_;
};

}  // namespace

void solve_tables(std::span<const Rules> all_rules, SolveOptions options,
                  const TableReceiver& done) {
  if (options.kernel == nullptr) options.kernel = vector_kernels().front();
  const std::vector<Game> games(all_rules.begin(), all_rules.end());
  Solving solving(games, options, done);
  for (const SharedMovement& shared : plan_jobs(games)) solving.run(shared);
}

SolvedTable solve_table(const Rules& rules, const SolveOptions& options) {
  SolvedTable solved;
  solve_tables({&rules, 1}, options,
               [&](std::size_t, const SolvedTable& table) { solved = table; });
  return solved;
}

}  // namespace teeko
