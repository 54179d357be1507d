#include "solver/solve.hpp"

#include <algorithm>
#include <map>

#include "core/game/rule_options.hpp"
#include "core/game/variants.hpp"
#include "solver/read_out.hpp"

namespace teeko {
namespace {

/// One goal of one table.
struct Job {
  std::size_t table;
  std::size_t goal_place;
  int goal;
};

/// Equal for jobs with the same movement phase.
Settings movement_key(const Game& game, int goal) {
  Settings key = settings_of(game.rules(), {Affects::movement});
  for (const Figure& figure : game.figures()) {
    if (key.back().first != figure.kind)
      key.emplace_back(figure.kind, figure.points >= goal ? "wins" : "draws");
  }
  return key;
}

/// Jobs that share a movement phase, in the order in which they first come up.
std::vector<std::vector<Job>> group_jobs(const std::vector<Game>& games) {
  std::map<Settings, std::size_t> places;
  std::vector<std::vector<Job>> groups;
  for (std::size_t table = 0; table < games.size(); ++table) {
    const std::vector<int>& goals = games[table].goals();
    for (std::size_t place = 0; place < goals.size(); ++place) {
      const auto [group, added] =
          places.emplace(movement_key(games[table], goals[place]), groups.size());
      if (added) groups.emplace_back();
      groups[group->second].push_back({table, place, goals[place]});
    }
  }
  return groups;
}

/// Equal for jobs of one group with the same last round of drops.
auto last_round_key(const Rules& rules) { return std::pair(rules.drops.back(), rules.drop_wins); }

MovementState solve_movement(const Game& game, int goal, const SolveOptions& options) {
  const std::string label = rules_label(game.rules());
  MovementSolver solver(game, goal, *options.kernel, *options.exchange);
  while (solver.advance()) {
    options.progress.status(fmt::format("solving {}: ply {}", label, solver.state().ply));
  }
  options.progress.status(fmt::format("solving {}: placement and packing", label));
  return std::move(solver.state());
}

/// Fills in the blocks of every job of one group.
void solve_group(const std::vector<Job>& jobs, const std::vector<Game>& games,
                 const SolveOptions& options, std::vector<SolvedTable>& tables) {
  using Key = decltype(last_round_key({}));
  std::map<Key, DropRound> rounds;
  std::vector<DropRound*> last_rounds;
  for (const Job& job : jobs) {
    const Game& game = games[job.table];
    const auto [round, added] = rounds.try_emplace(last_round_key(game.rules()), game, job.goal,
                                                   kAllPieces - 2, *options.kernel);
    if (added) last_rounds.push_back(&round->second);
  }

  const Game& first = games[jobs.front().table];
  const auto movement = std::make_shared<const std::vector<std::string>>(
      read_out(first.board(), solve_movement(first, jobs.front().goal, options), last_rounds,
               *options.kernel, *options.exchange, options.compression));

  std::map<Key, MeritLayer> six_pieces;
  for (auto& [key, round] : rounds) six_pieces.emplace(key, round.finish(*options.exchange));
  for (const Job& job : jobs) {
    const Game& game = games[job.table];
    auto placement = std::make_shared<std::vector<std::string>>();
    if (options.exchange->process() == 0) {
      *placement = solve_placement(game, job.goal, six_pieces.at(last_round_key(game.rules())),
                                   *options.kernel, options.compression);
    }
    tables[job.table].goals[job.goal_place] = {placement, movement};
  }
}

}  // namespace

void SolvedTable::write(Exchange& exchange, const ByteSink& sink) const {
  TableWriter writer(
      rules, exchange.process() == 0 ? sink : [](std::string_view) {});
  for (const Goal& goal : goals) {
    for (const std::string& block : *goal.placement) writer.add_block(block);
    exchange.collect(*goal.movement, [&](std::string_view block) { writer.add_block(block); });
  }
  writer.finish();
}

std::string SolvedTable::bytes() const {
  std::string all;
  Exchange alone;
  write(alone, [&](std::string_view part) { all += part; });
  return all;
}

std::shared_ptr<const Table> SolvedTable::in_memory() const {
  return std::make_shared<const Table>(TableFile(ByteSource::memory(bytes())));
}

void solve_tables(std::span<const Rules> all_rules, SolveOptions options,
                  const std::function<void(std::size_t, const SolvedTable&)>& done) {
  if (options.kernel == nullptr) options.kernel = vector_kernels().front();
  const std::vector<Game> games(all_rules.begin(), all_rules.end());
  std::vector<SolvedTable> tables;
  tables.reserve(games.size());
  for (const Game& game : games)
    tables.push_back({game.rules(), std::vector<SolvedTable::Goal>(game.goals().size())});

  for (const std::vector<Job>& jobs : group_jobs(games)) {
    solve_group(jobs, games, options, tables);
    for (const Job& job : jobs) {
      SolvedTable& table = tables[job.table];
      if (!std::ranges::all_of(table.goals,
                               [](const auto& goal) { return goal.movement != nullptr; }))
        continue;
      done(job.table, table);
      table.goals.clear();
    }
  }
}

SolvedTable solve_table(const Rules& rules, const SolveOptions& options) {
  SolvedTable solved;
  solve_tables({&rules, 1}, options,
               [&](std::size_t, const SolvedTable& table) { solved = table; });
  return solved;
}

}  // namespace teeko
