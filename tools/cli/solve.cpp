#include "core/game/variants.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/cli/call.hpp"
#include "tools/cli/companion.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr int kHighestCompression = 22;

void report_solved(const Call& call, const TableStore& store,
                   const std::vector<StoredTable>& stored, double seconds) {
  Json tables = Json::array();
  TextTable text({"rules", "figures>", "result", "size>", "table"});
  for (const StoredTable& table : stored) {
    const Solution solution = store.open(table.rules);
    const Value start = solution.value({});
    const std::uint64_t bytes = solution.table().file().size();
    Json entry = object_naming(table.rules);
    entry.update({{"figures", solution.game().figures().size()},
                  {"start", value_json(table.rules, start)},
                  {"file", table.path.string()},
                  {"bytes", bytes},
                  {"solved", table.solved_now}});
    tables.push_back(entry);
    text.add({solution.label(), std::to_string(solution.game().figures().size()),
              outcome_text(table.rules, Side::black, start), human_bytes(bytes),
              table.path.filename().string() + (table.solved_now ? "" : " (already solved)")});
  }
  if (call.json()) return print_json({{"tables", tables}, {"seconds", seconds}});
  print(text.text());
  print_line(fmt::format("Done in {}. Tables are in {}", human_seconds(seconds),
                         printable(stored.front().path.parent_path().string())));
}

void report_budget(const Call& call, const std::vector<Rules>& all_rules,
                   const TableStore::Budget& budget) {
  const Estimate& estimate = budget.estimate;
  std::vector<std::string> labels;
  std::ranges::transform(all_rules, std::back_inserter(labels), rules_label);
  if (call.json()) {
    return print_json({{"rule_sets", labels},
                       {"positions", estimate.positions},
                       {"seconds", estimate.seconds},
                       {"memory_bytes", estimate.memory},
                       {"disk_bytes", estimate.disk},
                       {"checkpoint_bytes", estimate.checkpoint_disk},
                       {"free_memory_bytes", budget.free_memory},
                       {"free_disk_bytes", budget.free_disk},
                       {"fits", budget.fits()}});
  }
  TextTable table({"", "estimate>", "free>"});
  table.add({"time", human_seconds(estimate.seconds)});
  table.add(
      {"memory for each process", human_bytes(estimate.memory), human_bytes(budget.free_memory)});
  table.add({"disk for tables", human_bytes(estimate.disk), human_bytes(budget.free_disk)});
  table.add({"disk for checkpoints, if it is free", human_bytes(estimate.checkpoint_disk)});
  print(fmt::format("{}: {} movement positions\n{}The job {}.\n", join(labels, ", "),
                    with_commas(estimate.positions), table.text(),
                    budget.fits() ? "fits" : "does not fit"));
}

ExitStatus run_solve(const Call& call) {
  const Stopwatch stopwatch;
  const std::vector<Rules> all_rules = call.all_or_one_rules();
  SolveOptions options;
  options.compression =
      static_cast<int>(call.integer("level", 1, kHighestCompression).value_or(kDefaultCompression));
  if (const auto seconds = call.integer("checkpoint", 0, kLargestInteger))
    options.checkpoint_seconds = static_cast<double>(*seconds);
  options.exchange = exchange_for(call);
  const bool speaks = options.exchange->process() == 0;
  const TableStore store = call.store(options);
  if (call.has("dry-run")) {
    if (speaks) report_budget(call, all_rules, store.budget(all_rules));
    return ExitStatus::success;
  }
  const auto stored = store.solve(all_rules, call.has("force"));
  if (!speaks) return ExitStatus::success;
  if (call.has("level") && !std::ranges::all_of(stored, &StoredTable::solved_now)) {
    call.progress().note(
        "tables that are already solved keep their level; add --force to write them again");
  }
  report_solved(call, store, stored, stopwatch.seconds());
  return ExitStatus::success;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "",
          "solve a game and store its table",
          {{"all", "", "solve the eight named variants"},
           {"force", "", "solve again, and replace whatever file is there"},
           {"level", "N", "zstd level, 1 to 22 (default 3)"},
           {"dry-run", "", "only estimate the time, memory and disk"},
           {"checkpoint", "SECONDS", "the least time between checkpoints (default 60)"}},
          {"solve --all", "solve --variant junior --blocked loss",
           "solve --board 4 --force --level 19", "solve --board 7 --dry-run"},
          run_solve};
}

}  // namespace teeko
