#include "solver/verify.hpp"

#include "core/game/notation.hpp"
#include "core/game/variants.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/cli/call.hpp"

namespace teeko {
namespace {

Json proof_json(const Rules& rules, const Proof& proof) {
  Json faults = Json::array();
  for (const ValueFault& fault : proof.faults) {
    faults.push_back({{"position", format_position(rules.board, fault.position)},
                      {"goal", fault.goal},
                      {"stored", value_json(rules, Value::of(fault.stored, fault.goal))},
                      {"expected", value_json(rules, Value::of(fault.expected, fault.goal))}});
  }
  Json object = object_naming(rules);
  object.update({{"verified", proof.fault_count == 0},
                 {"positions", proof.positions},
                 {"digest", fmt::format("{:016x}", proof.digest)},
                 {"fault_count", proof.fault_count},
                 {"faults", faults}});
  return object;
}

std::string proof_text(const Rules& rules, const Proof& proof, double seconds) {
  const std::string label = rules_label(rules);
  if (proof.fault_count == 0) {
    return fmt::format("{}: proved {} positions in {}; digest {:016x}\n", label,
                       with_commas(proof.positions), human_seconds(seconds), proof.digest);
  }
  std::string text = fmt::format("{}: WRONG. Values that do not follow from the rules: {}\n", label,
                                 with_commas(proof.fault_count));
  for (const ValueFault& fault : proof.faults) {
    text +=
        fmt::format("  {}: stored {}, expected {}\n", format_position(rules.board, fault.position),
                    format_value(rules, Value::of(fault.stored, fault.goal)),
                    format_value(rules, Value::of(fault.expected, fault.goal)));
  }
  return text + fmt::format("Replace the table with: teeko solve --force --variant {}\n", label);
}

ExitStatus run_verify(const Call& call) {
  const std::vector<Rules> all_rules = call.all_or_one_rules();
  const TableStore store = call.store();
  store.prepare(all_rules);
  bool sound = true;
  Json tables = Json::array();
  std::map<std::string, Proof> proofs;  // variants may share a table
  for (const Rules& rules : all_rules) {
    const Stopwatch stopwatch;
    try {
      const std::string name = table_file_name(rules);
      if (!proofs.contains(name))
        proofs.emplace(name, verify(*store.table(rules), call.progress()));
      sound = sound && proofs[name].fault_count == 0;
      tables.push_back(proof_json(rules, proofs[name]));
      if (!call.json()) print(proof_text(rules, proofs[name], stopwatch.seconds()));
    } catch (const TableError& error) {
      print_error(error.what());  // the other tables are still worth checking
      sound = false;
      tables.push_back(object_naming(rules));
      tables.back().update({{"verified", false}, {"error", error.what()}});
    }
  }
  if (call.json()) print_json({{"verified", sound}, {"tables", tables}});
  return sound ? ExitStatus::success : ExitStatus::fault;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "",
          "prove that every value of a stored table follows from the rules",
          {{"all", "", "prove the eight named variants"}},
          {"verify --variant junior", "verify --all --json"},
          run_verify};
}

}  // namespace teeko
