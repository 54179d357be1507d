#pragma once

#include <functional>

#include "solver/play/answer.hpp"
#include "tools/input/position_list.hpp"

namespace teeko {

/// Each may need a solve, and stays open to the end.
inline constexpr std::size_t kMostRuleSetsInBatch = 32;

struct BatchOptions {
  Rules rules;  ///< for rows that name none
  bool rows_may_name_rules = true;
  Notation notation;
  AnswerParts parts;
  std::string format;  ///< "text", "json" or "csv"
  std::function<Solution(const Rules&)> open;
  Notes note = no_notes;
};

/// Prints an answer or an error for each position, in order, as soon as it can. Returns the number
/// of errors.
std::size_t answer_batch(PositionList& list, const BatchOptions& options);

}  // namespace teeko
