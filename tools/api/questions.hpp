// From a request to the data that answers it. routes.hpp writes that as JSON, and the command line
// in the format that it is asked for.
#pragma once

#include "solver/play/player.hpp"
#include "tools/api/workshop.hpp"
#include "tools/features/match/match.hpp"
#include "tools/features/puzzle/puzzle.hpp"
#include "tools/features/review/review_stream.hpp"

namespace teeko {

/// Something that was found, and the solution that it was found in.
template <class Found>
struct Asked {
  Solution solution;
  Found found;
};

/// A game and a position in it, with no table opened yet.
struct GivenPosition {
  SharedGame game;
  Position position;
};

/// `position` and `moves`.
Parameters position_parameters();

/// From those. A saved answer brings its own rules, which hold unless the request
/// gives some.
GivenPosition given_position(const Request& request, Workshop& workshop,
                             const std::string& usual_variant = "");

/// Whether `ask_position` would find its game and its table at hand.
bool needs_only_open_table(const Request& request, Workshop& workshop);

Asked<Position> ask_position(const Request& request, Workshop& workshop,
                             const std::string& usual_variant = "");

/// With the values of the match, if the request has `score` or `to`.
Asked<Position> ask_position_in_match(const Request& request, Workshop& workshop);
Asked<Answer> ask_query(const Request& request, Workshop& workshop);
Asked<std::shared_ptr<const Statistics>> ask_stats(const Request& request, Workshop& workshop);

/// As `ask_position`, for a search that strangers get only in a quick game.
Asked<Position> ask_position_to_search(const Request& request, Workshop& workshop);

/// `for`.
Parameter side_parameter();
Side side_of(const Request& request);
Asked<std::shared_ptr<const Guided<Playbook>>> ask_repertoire(const Request& request,
                                                              Workshop& workshop);

Parameters puzzle_parameters();
PuzzleRequest puzzle_request_of(const Request& request, int usual_count, int most_count);
Asked<std::vector<Puzzle>> ask_puzzles(const Request& request, const PuzzleRequest& wanted,
                                       Workshop& workshop);

Parameter level_parameter();

/// The level, and the seed of its choices.
Parameters player_parameters();
Player level_of(const Request& request, const Player& otherwise = levels().back());

/// Says which of the request's scores are for figures that none of these games has.
void note_idle_scores(const Request& request, std::span<const Rules> all_rules);

/// `score` and `to`.
Parameters score_parameters();

/// From those. Player 0 has Black.
MatchScore match_score_of(const Request& request);

/// The same for a request that may be about no match at all. The match must not be over.
std::optional<MatchScore> open_match_of(const Request& request);

/// From `notation`, `score` and `to`.
ReviewOptions review_options_of(const Request& request);

}  // namespace teeko
