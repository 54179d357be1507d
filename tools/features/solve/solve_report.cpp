#include "tools/features/solve/solve_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

using Fit = Budget::Fit;

std::vector<std::string> labels_of(const std::vector<Rules>& all_rules) {
  std::vector<std::string> labels;
  std::ranges::transform(all_rules, std::back_inserter(labels), rules_label);
  return labels;
}

}  // namespace

Json solved_json(const TableStore& store, const std::vector<StoredTable>& stored, double seconds) {
  Json tables = Json::array();
  for (const StoredTable& table : stored) {
    const Solution solution = store.open(table.rules);
    tables.push_back(object_naming(table.rules));
    tables.back().update({{"figures", solution.game().figures().size()},
                          {"start", value_json(table.rules, solution.value({}))},
                          {"file", table.path.string()},
                          {"bytes", solution.table().file().size()},
                          {"solved", table.solved_now}});
  }
  return {{"tables", tables}, {"seconds", seconds}};
}

std::string solved_text(const TableStore& store, const std::vector<StoredTable>& stored,
                        double seconds) {
  TextTable text({"rules", "figures>", "result", "size>", "table"});
  for (const StoredTable& table : stored) {
    const Solution solution = store.open(table.rules);
    text.add({solution.label(), std::to_string(solution.game().figures().size()),
              outcome_text(table.rules, Side::black, solution.value({})),
              human_bytes(solution.table().file().size()),
              table.path.filename().string() + (table.solved_now ? "" : " (already solved)")});
  }
  return text.text() + fmt::format("Done in {}. Tables are in {}\n", human_seconds(seconds),
                                   printable(stored.front().path.parent_path().string()));
}

Json budget_json(const std::vector<Rules>& all_rules, const Budget& budget) {
  const Estimate& estimate = budget.estimate;
  return {{"rule_sets", labels_of(all_rules)},
          {"positions", estimate.positions},
          {"seconds", estimate.seconds},
          {"memory_bytes", estimate.memory},
          {"disk_bytes", estimate.disk},
          {"log_bytes", estimate.log_disk},
          {"checkpoint_bytes", estimate.checkpoint_disk},
          {"peak_disk_bytes", estimate.peak_disk},
          {"free_memory_bytes", budget.free_memory},
          {"free_disk_bytes", budget.free_disk},
          {"fits", budget.everywhere == Fit::yes},
          {"may_fit", budget.everywhere != Fit::no}};
}

std::string budget_text(const std::vector<Rules>& all_rules, const Budget& budget) {
  const Estimate& estimate = budget.estimate;
  TextTable table({"", "estimate>", "free>"});
  table.add({"time", human_seconds(estimate.seconds)});
  table.add(
      {"memory for each process", human_bytes(estimate.memory), human_bytes(budget.free_memory)});
  table.add({"disk, at the peak", human_bytes(estimate.peak_disk), human_bytes(budget.free_disk)});
  table.add({"disk for tables", human_bytes(estimate.disk)});
  if (estimate.log_disk > 0)
    table.add({"disk for the log, while solving", human_bytes(estimate.log_disk)});
  table.add({"disk for checkpoints, if it is free", human_bytes(estimate.checkpoint_disk)});
  return fmt::format("{}: {} movement positions\n{}The job {}.\n{}",
                     join(labels_of(all_rules), ", "), with_commas(estimate.positions),
                     table.text(),
                     budget.everywhere == Fit::yes     ? "fits"
                     : budget.everywhere == Fit::maybe ? "may not fit, but solve will try"
                     : budget.here != Fit::no          ? "does not fit on another rank"
                                                       : "does not fit",
                     budget.other_checkpoints.empty() ? "" : budget.other_checkpoints + '\n');
}

}  // namespace teeko
