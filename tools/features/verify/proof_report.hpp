#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/proof/verify.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// A table with its proof, or the reason why it could not be read.
struct CheckedTable {
  Rules rules;
  std::optional<Proof> proof;
  std::string error;

  bool sound() const { return proof && proof->fault_count == 0; }
};

Json proofs_json(const std::vector<CheckedTable>& tables);
std::string proof_text(const Rules& rules, const Proof& proof, double seconds);

}  // namespace teeko
