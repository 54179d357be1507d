#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/support/note.hpp"
#include "solver/play/match_score.hpp"
#include "tools/input/game_record.hpp"

namespace teeko {

/// Reads "12-7" as the points of players 0 and 1.
std::array<int, 2> parse_score(std::string_view text);

/// What a record's tags say of the match that it is part of. Each is nothing if it has no such tag.
struct MatchTags {
  explicit MatchTags(const GameRecord& record);

  std::optional<Side> person;
  std::optional<int> target;
  std::optional<std::array<int, 2>> points;  ///< before the game, the person's first
};

/// Records a score whose player 0 has Black. False if the record has one already.
bool add_match_tags(GameRecord& record, const MatchScore& score);

/// The score at which a scored game was played, if its tags give one. Refuses tags that make no
/// sense.
std::optional<MatchScore> match_of(const GameRecord& record);

/// `what` became of the score, because `match_of` has failed with `error`.
Note unused_match_tags(std::string_view what, const InputError& error);

}  // namespace teeko
