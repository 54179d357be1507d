#include "tools/api/questions.hpp"

#include "core/support/text.hpp"
#include "core/text/figure_text.hpp"
#include "core/text/variants.hpp"
#include "tools/input/match_tags.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/saved_position.hpp"

namespace teeko {

Parameters position_parameters() {
  return {{"position", "POSITION", "in any accepted form (default the empty board)"},
          {"moves", "MOVES", "play these from the position first"}};
}

GivenPosition given_position(const Request& request, Workshop& workshop,
                             const std::string& usual_variant) {
  const auto text = request.text("position");
  const ListedPosition saved = unwrap_position(text.value_or(""), request.notes());
  Settings settings = request.rule_settings();
  const std::string& named = saved.rules.empty() ? saved.variant : saved.rules;
  const bool brings_rules = !named.empty() && settings.empty();
  if (brings_rules) {
    settings = at_place("the rules of the saved answer",
                        [&] { return parse_settings(agreed_rules(saved.variant, saved.rules)); });
  } else if (!request.has("variant") && !usual_variant.empty()) {
    settings.emplace_back("variant", usual_variant);
  }
  const SharedGame game = workshop.game(settings);
  if (!brings_rules && !named.empty() && named != game->label())
    request.notes()(
        coded_note("unused_saved_rules", "not used: the saved answer's rules, {}", excerpt(named)));

  const Notation notation = request.notation();
  const Position start =
      text ? parse_position(*game, saved.text, notation, saved.turn, request.notes()) : Position{};
  const auto moves = parse_moves(*game, start, request.text("moves").value_or(""), notation,
                                 /*numbered=*/true, request.notes());
  return {game, after_moves(start, moves)};
}

bool needs_only_open_table(const Request& request, Workshop& workshop) {
  const ListedPosition saved = unwrap_position(request.text("position").value_or(""), no_notes);
  return saved.rules.empty() && saved.variant.empty() &&
         workshop.has_ready(request.rule_settings());
}

// The position is read first, so that bad input starts no solve.
Asked<Position> ask_position(const Request& request, Workshop& workshop,
                             const std::string& usual_variant) {
  const auto [game, position] = given_position(request, workshop, usual_variant);
  return {workshop.solution(game), position};
}

Asked<Position> ask_position_in_match(const Request& request, Workshop& workshop) {
  const auto match = open_match_of(request);
  Asked<Position> asked = ask_position(request, workshop);
  if (match) asked.solution = match->applied_to(asked.solution);
  return asked;
}

void note_idle_scores(const Request& request, std::span<const Rules> all_rules) {
  for (const std::string& figure : idle_scores(request.text("points").value_or(""), all_rules))
    request.notes()(coded_note("unused_points",
                               "not used: the score for {}, which is not a figure of this game",
                               excerpt(figure)));
}

Asked<Answer> ask_query(const Request& request, Workshop& workshop) {
  // The reasons for a move to `try` take the place of those for the best.
  const AnswerParts parts{true, request.flag("line"),
                          request.flag("reasons") && !request.has("try")};
  const auto [solution, position] = ask_position_in_match(request, workshop);
  return {solution, answer(solution, position, parts)};
}

Asked<std::shared_ptr<const Statistics>> ask_stats(const Request& request, Workshop& workshop) {
  const SharedGame game = workshop.game(request.rule_settings());
  workshop.require_countable(*game);
  return {workshop.solution(game), workshop.statistics(game)};
}

Asked<Position> ask_position_to_search(const Request& request, Workshop& workshop) {
  const auto [game, position] = given_position(request, workshop);
  workshop.require_countable(*game);
  return {workshop.solution(game), position};
}

Parameter side_parameter() {
  return {"for", "black|white", "that side's repertoire: one move for each position of the drops"};
}

Side side_of(const Request& request) {
  if (!request.has("for")) refuse("give {}: black or white", request.spelled("for"));
  return request.choice("for", {"black", "white"}) == "black" ? Side::black : Side::white;
}

Asked<std::shared_ptr<const Guided<Playbook>>> ask_repertoire(const Request& request,
                                                              Workshop& workshop) {
  const Side side = side_of(request);
  const auto match = open_match_of(request);
  const auto [game, start] = given_position(request, workshop);
  workshop.require_countable(*game);
  if (!is_solved_unasked(game->rules())) {
    refuse(
        "a repertoire is for games that are solved on the spot, and this is too large; leave "
        "out {} for its openings",
        request.spelled("for"));
  }
  if (game->outcome(start).over()) refuse_as("game_over", "the game is already over");
  if (!game->placing(start)) refuse("a repertoire is for the drops, and all pieces are down");
  const Solution solution = in_match(workshop.solution(game), match);
  return {solution, workshop.repertoire(solution, start, side)};
}

Parameters puzzle_parameters() {
  return {{"win", "PLIES", "only one move wins, in this many plies (default 5)"},
          {"saving", "", "only one move holds the draw"},
          {"difficulty", "RANGE", "the plies in which its slowest wrong move loses, such as 8-12"},
          {"pieces", "LIST", "the numbers of pieces on the board, such as 6-8"},
          {"count", "N", "how many (default 3; the server gives 1 by default, and at most 50)"},
          {"seed", "N", "which ones (default 0)"}};
}

PuzzleRequest puzzle_request_of(const Request& request, int usual_count, int most_count) {
  PuzzleRequest wanted;
  wanted.win_plies = request.integer("win", 1, Distance::kLongest).value_or(kUsualPuzzlePlies);
  if (request.flag("saving")) {
    request.exclude("saving", {"win"});
    wanted.win_plies.reset();
  } else if (request.has("difficulty")) {
    refuse("{} needs {}", request.spelled("difficulty"), request.spelled("saving"));
  }
  wanted.difficulty =
      request.range("difficulty", 0, Distance::kLongest).value_or(wanted.difficulty);
  wanted.pieces =
      request.integers("pieces", 0, request.rules().board.all_pieces()).value_or(wanted.pieces);
  wanted.count = request.integer("count", 1, most_count).value_or(usual_count);
  wanted.seed = request.seed();
  return wanted;
}

Asked<std::vector<Puzzle>> ask_puzzles(const Request& request, const PuzzleRequest& wanted,
                                       Workshop& workshop) {
  const SharedGame game = workshop.game(request.rule_settings());
  workshop.require_countable(*game);
  Asked<std::vector<Puzzle>> asked{workshop.solution(game), {}};
  workshop.run_job(
      [&] { asked.found = find_puzzles(asked.solution, wanted, workshop.store().progress()); });
  return asked;
}

Parameter level_parameter() {
  return {"level", "NAME",
          "beginner, easy, medium, hard, expert or perfect (the default); or a player such as "
          "random, sight:6 or sight:all,noise:0.1"};
}

Parameters player_parameters() {
  return {level_parameter(), {"seed", "N", "which of equal moves it picks (default 0)"}};
}

Player level_of(const Request& request, const Player& otherwise) {
  return request.has("level") ? level_named(*request.text("level")) : otherwise;
}

Parameters score_parameters() {
  return {{"score", "B-W", "the match points of the players who now have Black and White"},
          {"to", "N", "the points that win the match (default 20)"}};
}

MatchScore match_score_of(const Request& request) {
  const auto read_score = [&] { return parse_score(request.text("score").value_or("0-0")); };
  return {at_place(request.spelled("score"), read_score), 0,
          static_cast<int>(request.integer("to", 1, kMostMatchPoints).value_or(kUsualMatchPoints))};
}

std::optional<MatchScore> open_match_of(const Request& request) {
  if (!request.has("score") && !request.has("to")) return std::nullopt;
  const MatchScore score = match_score_of(request);
  at_place(request.spelled("score"), [&] { score.require_open(); });
  return score;
}

ReviewOptions review_options_of(const Request& request) {
  return {request.has("notation") ? std::optional(request.notation()) : std::nullopt,
          open_match_of(request)};
}

}  // namespace teeko
