// A solution as other people's programs hold it. They may put positions together by hand.
#pragma once

#include "core/text/checked_position.hpp"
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

  /// The label, with any score, since that changes the values too.
  std::string rules_and_score() const;
  Notation notation() const { return notation_; }

  /// Refuses `job`, which knows no match, if a score was given.
  void require_no_match(std::string_view job) const;

  /// Any form that the program takes, in UTF-8 or with a byte-order mark.
  Position read_position(std::string_view bytes, const Notes& note = no_notes) const;
  Move read_move(const Position& position, std::string_view bytes) const;

  /// Refuses a position that has no value, which would index past the table.
  Position checked(const Arrangement& given) const {
    return checked_position(game(), given, notation_);
  }

 private:
  Notation notation_;
  std::optional<MatchScore> match_;
};

}  // namespace teeko
