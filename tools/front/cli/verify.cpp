#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/stopwatch.hpp"
#include "solver/proof/plain_check.hpp"
#include "tools/features/verify/proof_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_verify(const Call& call) {
  const std::vector<Rules> all_rules = call.all_or_one_rules();
  const TableStore& store = call.workshop().store();
  store.prepare(all_rules);
  std::vector<CheckedTable> tables;
  std::map<std::string, Proof> proofs;  // variants may share a table
  for (const Rules& rules : all_rules) {
    const Stopwatch stopwatch;
    try {
      const std::string name = rules_text(rules);
      if (!proofs.contains(name)) {
        const auto table = store.table(rules);
        proofs.emplace(name, call.has("plain") ? verify_plainly(*table, call.progress())
                                               : verify(*table, {call.progress()}));
      }
      tables.push_back({rules, proofs[name], ""});
      if (call.format() == "text") print(proof_text(rules, proofs[name], stopwatch.seconds()));
    } catch (const TableError& error) {
      print_error(error.what());  // the other tables are still worth checking
      tables.push_back({rules, std::nullopt, error.what()});
    }
  }
  if (call.format() != "text")
    call.print_data(proofs_json(tables), "tables",
                    "rules,verified,positions,digest,fault_count,error");
  return std::ranges::all_of(tables, &CheckedTable::sound) ? ExitStatus::success
                                                           : ExitStatus::fault;
}

}  // namespace

Command verify_command() {
  Command command{
      "verify",
      "",
      "prove that every value of a stored table follows from the rules",
      format_flags() +
          Parameters{{"all", "", "prove the eight variants from base to scarne-advanced"},
                     {"plain", "",
                      "check one position at a time: slow, and with the whole table in memory"}},
      {"verify --variant junior", "verify --all --json"},
      run_verify};
  command.names_cells = false;
  return command;
}

}  // namespace teeko
