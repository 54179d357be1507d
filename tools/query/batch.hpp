#pragma once

#include "core/notation/position_list.hpp"
#include "tools/query/answer.hpp"

namespace teeko {

/// Prints an answer or an error for each position, in order, as soon as it can. Returns the number
/// of errors.
std::size_t answer_batch(const Solution& solution, PositionList& list, AnswerParts wanted,
                         bool json);

}  // namespace teeko
