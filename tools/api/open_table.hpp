// A solution as other people's programs hold it. They may put positions together by hand.
#pragma once

#include "core/text/notation.hpp"
#include "solver/jobs/table_store.hpp"
#include "solver/play/match_score.hpp"

namespace teeko {

/// Rules as the command line gives them, which may include the options for the notation and for the
/// score of a match.
struct SpelledRules {
  explicit SpelledRules(std::string_view text);

  Rules rules;
  Notation notation;
  std::optional<MatchScore> match;
};

class OpenTable : public Solution {
 public:
  OpenTable(const SpelledRules& spelled, const TableStore& store);

  Notation notation() const { return notation_; }

  /// Refuses `job`, which knows no match, if a score was given.
  void require_no_match(std::string_view job) const;

  /// Any form that the program takes.
  Position read_position(std::string_view text) const;
  Move read_move(const Position& position, std::string_view text) const;

  /// Refuses a position that has no value, which would index past the table.
  Position checked(CellSet black, CellSet white, Side to_move, int clock) const {
    const bool blacks_turn = to_move == Side::black;
    const Position position{blacks_turn ? black : white, blacks_turn ? white : black, to_move,
                            clock};
    const int lead = black.size() - white.size();
    const int turn = blacks_turn ? 0 : 1;
    const bool in_turn =
        white.size() == kPiecesEach
            ? lead == 0 && clock % 2 == turn && clock >= 0 && clock <= kLongestClock
            : black.size() <= kPiecesEach && lead == turn && clock == 0;
    if (black.overlaps(white) || !((black | white) - board().cells()).empty() || !in_turn ||
        !game().legal(position))
      refuse_position(position);
    return position;
  }

 private:
  [[noreturn]] void refuse_position(Position position) const;

  Notation notation_;
  bool in_match_;
};

}  // namespace teeko
