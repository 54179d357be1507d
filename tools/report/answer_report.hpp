#pragma once

#include <array>
#include <map>
#include <string>

#include "solver/play/answer.hpp"
#include "solver/play/match_score.hpp"
#include "tools/input/game_record.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json answer_json(const Solution& solution, const Answer& answer, Notation notation);
Json example_json(const Rules& rules, const Example& example, Notation notation);

/// Adds `score`, with Black's points first, and `to`.
void add_match(Json& object, const MatchScore& match);

/// Adds `end` if the game is over: its last position, after a forfeit too, and how it ended.
void add_end(Json& object, const Game& game, const GameRecord& record, Notation notation);

/// `answer_json` as text, for many answers. Most differ only in their position, so the text around
/// it is made once. For one thread.
class AnswerJsonWriter {
 public:
  AnswerJsonWriter(const Solution& solution, Notation notation)
      : solution_(solution), notation_(notation) {}
  void append(const Answer& answer, std::string& output);

 private:
  const Solution& solution_;
  Notation notation_;
  std::map<std::array<int, 6>, std::pair<std::string, std::string>> around_position_;
};

/// The board, the value and the ranked moves.
std::string answer_text(const Solution& solution, const Answer& answer, bool colour,
                        Notation notation);
std::string value_and_moves_text(const Solution& solution, const Answer& answer, bool colour,
                                 Notation notation);

/// One line of tab-separated fields: position, result, plies, points if scored, rules, moves, line.
std::string answer_line(const Solution& solution, const Answer& answer, Notation notation);

/// Why the game is over, as a sentence.
std::string ending_text(const Game& game, const Position& position, Notation notation);

/// The same for a game that the side to move has lost by `step`; see Game::forfeits.
std::string forfeit_text(const Game& game, const Position& position, Move step, Notation notation);

/// Such as "c3 win in 11, c2 win in 25".
std::string valued_moves_text(const Solution& solution, const std::vector<RankedMove>& moves,
                              Notation notation);

}  // namespace teeko
