// Puts claims to the tables.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/claims/claim.hpp"
#include "tools/query/answer.hpp"

namespace teeko {

struct Evidence {
  Rules rules;
  std::optional<bool> holds;  ///< nothing for a measure that is only shown
  std::string finding;
  std::string claimed;
  std::optional<double> amount;
  std::optional<Example> example;
  std::string command;         ///< one that shows the finding again
  std::string prove{};         ///< one that certifies it, if it rests on a value
  std::string_view measure{};  ///< the name of what `amount` is
  std::optional<int> pieces{};
};

enum class ClaimVerdict { confirmed, refuted, untestable };

struct Judgement {
  Claim claim;
  ClaimVerdict verdict = ClaimVerdict::untestable;
  std::vector<Evidence> evidence;
};

/// A claim is confirmed if all its tests hold, refuted if any fails, and untestable if it has none.
std::vector<Judgement> judge_claims(const std::vector<Claim>& claims, const TableStore& store,
                                    const Progress& progress = {});

}  // namespace teeko
