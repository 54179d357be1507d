#pragma once

#include <string>

#include "tools/analysis/answer.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json answer_json(const Solution& solution, const Answer& answer);

/// The board, the value and the ranked moves.
std::string answer_text(const Solution& solution, const Answer& answer, bool colour);

/// One line of tab-separated fields: position, result, plies, points if scored, rules, moves, line.
std::string answer_line(const Solution& solution, const Answer& answer);

/// Why the game is over, as a sentence.
std::string ending_text(const Game& game, const Position& position);

}  // namespace teeko
