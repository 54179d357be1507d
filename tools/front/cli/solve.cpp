#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/features/solve/solve_report.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/front/cli/companion.hpp"
#include "tools/front/cli/help.hpp"

namespace teeko {
namespace {

constexpr int kHighestCompression = 22;
constexpr int kMostMegabytes = 1'000'000'000;

/// What the ranks of one job must have in common. Threads, memory and folders are their own affair.
std::string terms_of(const Call& call, const std::vector<Rules>& all_rules,
                     const SolveOptions& options) {
  std::string terms = fmt::format("{}\n--level {}\n--checkpoint {}\n", version_text(),
                                  options.compression, options.checkpoint_seconds);
  for (const char* flag : {"all", "force", "dry-run"})
    terms += fmt::format("{}--{}\n", call.has(flag) ? "" : "no ", flag);
  for (const Rules& rules : all_rules) {
    for (const auto& [name, value] : all_settings(rules))
      terms += fmt::format("--{} {}\n", name, value);
  }
  return terms;
}

ExitStatus run_dry(const Call& call, const TableStore& store, const std::vector<Rules>& all_rules,
                   Exchange& exchange) {
  if (call.format() == "csv") refuse("--dry-run gives no rows for --csv; use --json");
  const bool speaks = exchange.process() == 0;
  std::vector<Rules> wanted;
  std::ranges::copy_if(all_rules, std::back_inserter(wanted), [&](const Rules& rules) {
    return exchange.any(speaks && (call.has("force") || !store.has(rules)));
  });
  if (wanted.empty()) {
    store.progress().note("there is nothing to solve; this is what --force would take");
    wanted = all_rules;
  }
  const auto budget = store.measured_budget(wanted);
  if (speaks)
    call.format() == "json" ? print_json(budget_json(wanted, budget))
                            : print(budget_text(wanted, budget));
  return ExitStatus::success;
}

ExitStatus run_solve(const Call& call) {
  const Stopwatch stopwatch;
  const std::vector<Rules> all_rules = call.all_or_one_rules();
  SolveOptions options;
  options.compression =
      static_cast<int>(call.integer("level", 1, kHighestCompression).value_or(kDefaultCompression));
  if (const auto seconds = call.integer("checkpoint", 0, kLargestInteger))
    options.checkpoint_seconds = static_cast<double>(*seconds);
  if (const auto megabytes = call.integer("log-memory", 0, kMostMegabytes))
    options.log_memory = static_cast<std::uint64_t>(*megabytes) * 1'000'000;
  if (!call.exchange() && launched_by_mpi()) hand_over("teeko-mpi", call.words());
  if (call.exchange()) options.exchange = call.exchange();
  options.exchange->require_agreement(terms_of(call, all_rules, options));
  const bool speaks = options.exchange->process() == 0;
  const TableStore store = store_for(call, options);
  if (call.has("dry-run")) return run_dry(call, store, all_rules, *options.exchange);
  const auto stored = store.solve(all_rules, call.has("force"));
  if (!speaks) return ExitStatus::success;
  if (call.has("level") && !std::ranges::all_of(stored, &StoredTable::solved_now)) {
    call.progress().note(
        "tables that are already solved keep their level; add --force to write them again");
  }
  const double seconds = stopwatch.seconds();
  call.format() == "text"
      ? print(solved_text(store, stored, seconds))
      : call.print_data(solved_json(store, stored, seconds), "tables",
                        "rules,figures,start/result,start/plies,start/points,bytes,file");
  return ExitStatus::success;
}

}  // namespace

Command solve_command() {
  Command command{
      "solve",
      "",
      "solve a game and store its table",
      format_flags() +
          Parameters{{"all", "", "solve the eight variants from base to scarne-advanced"},
                     {"force", "", "solve again, and replace whatever file is there"},
                     {"level", "N", "zstd level, 1 to 22 (default 1)"},
                     {"dry-run", "", "only estimate the time, memory and disk"},
                     {"checkpoint", "SECONDS", "the least time between checkpoints (default 60)"},
                     {"log-memory", "MB", "how much of the log stays in memory (default 200)"}},
      {"solve --all", "solve --variant junior --blocked loss", "solve --board 4 --force --level 19",
       "solve --board 7 --dry-run"},
      run_solve};
  command.names_cells = false;
  return command;
}

}  // namespace teeko
