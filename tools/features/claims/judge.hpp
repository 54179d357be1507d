// Puts claims to the tables.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "solver/play/answer.hpp"
#include "tools/features/claims/claim.hpp"

namespace teeko {

/// What a test asks of a finding: a value, or limits to an amount.
struct Criterion {
  std::string result;  ///< as in a claims file
  std::optional<int> plies;
  std::optional<int> points;
  std::vector<std::pair<std::string, double>> limits;  ///< such as "at_most" and 30
};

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
  Criterion criterion{};               ///< `claimed`, for those who word it themselves
  std::vector<std::string> players{};  ///< the one whose score `amount` is, and its opponent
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
