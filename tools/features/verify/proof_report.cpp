#include "tools/features/verify/proof_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"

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
                 {"longest_plies", proof.longest_plies},
                 {"digest", fmt::format("{:016x}", proof.digest)},
                 {"fault_count", proof.fault_count},
                 {"faults", faults}});
  return object;
}

}  // namespace

Json proofs_json(const std::vector<CheckedTable>& tables) {
  Json list = Json::array();
  for (const auto& [rules, proof, error] : tables) {
    list.push_back(proof ? proof_json(rules, *proof) : object_naming(rules));
    if (!proof) list.back().update({{"verified", false}, {"error", error}});
  }
  return {{"verified", std::ranges::all_of(tables, &CheckedTable::sound)}, {"tables", list}};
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

}  // namespace teeko
