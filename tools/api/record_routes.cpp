// The requests that bring games in their body.
#include <nlohmann/json.hpp>
#include <set>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/api/questions.hpp"
#include "tools/api/routes.hpp"
#include "tools/features/review/review_report.hpp"
#include "tools/features/review/review_stream.hpp"
#include "tools/input/match_tags.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/input/pasted.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/record_text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostGamesPerRequest = 200;
constexpr std::size_t kMostRuleSetsPerRequest = 8;

/// The start, and the position after each legal move.
std::vector<std::string> positions_of(const GameRecord& record) {
  Position position = record.start;
  std::vector positions{format_position(record.rules.board, position)};
  for (const Move move : record.moves) {
    position = position.after(move);
    positions.push_back(format_position(record.rules.board, position));
  }
  return positions;
}

/// The game in the body, or its position as a game with no moves.
GameRecord posted_game(const Request& request, Workshop& workshop) {
  GameReader games(LineReader::of_text(request.body()), request.rules(), request.notation());
  if (request.flag("partial")) return read_legal_part(games);
  const auto read_position = [&] {
    const std::string text = LineReader::of_text(request.body()).rest(kLongestPositionText);
    const auto [game, position] = given_position(request.with("position", text), workshop);
    GameRecord alone;
    alone.rules = game->rules();
    alone.start = position;
    return alone;
  };
  return read_pasted(request.body(), read_position, games, request.notes());
}

Json game_answer(const Request& request, Workshop& workshop) {
  const GameRecord record = posted_game(request, workshop);
  Json object = object_naming(record.rules);
  object.update({{"positions", positions_of(record)},
                 {"moves", move_names(record.rules.board, record.moves, request.notation())}});
  if (record.forfeit)
    object["forfeit"] = format_move(record.rules.board, *record.forfeit, request.notation());
  const Game game(record.rules);
  add_end(object, game, record, request.notation());
  if (request.flag("record")) {
    GameRecord saved = record;
    if (saved.result.size() <= 1) saved.result = result_by_rules(game, record);
    object["record"] = format_record(saved);
  }
  try {
    if (const auto match = match_of(record)) add_match(object, *match);
  } catch (const InputError& error) {
    request.notes()(unused_match_tags("not used: the match score", error));
  }
  return object;
}

Json review_answer(const Request& request, Workshop& workshop) {
  GameReader reader(LineReader::of_text(request.body()), request.rules(), request.notation());
  std::vector<ReadGame> games;
  std::set<std::string> rule_sets;
  while (auto game = reader.next()) {
    if (game->whole) rule_sets.insert(rules_text(game->record.rules));
    games.push_back(std::move(*game));
    if (games.size() > kMostGamesPerRequest || rule_sets.size() > kMostRuleSetsPerRequest) {
      refuse_as("too_many_games", "a request holds at most {} games under {} sets of rules",
                kMostGamesPerRequest, kMostRuleSetsPerRequest);
    }
  }
  if (games.empty()) reader.refuse_as_empty();

  Json reviews = Json::array();
  PlayerSummaries players;
  for (ReadGame& game : games) {
    const auto solution = prepare_review(
        game,
        [&](const Rules& rules) {
          return std::make_shared<const Solution>(workshop.solution(rules));
        },
        review_options_of(request));
    if (!solution) {
      reviews.push_back(bad_game_json(game));
      continue;
    }
    const Review review = review_game(*solution, game.record);
    players.add(game.record, review);
    reviews.push_back(review_json(*solution, game, review));
    if (request.flag("positions")) reviews.back()["positions"] = positions_of(game.record);
  }
  if (players.by_name().empty()) games.front().refuse_it();
  return {{"games", reviews}, {"players", players_json(players)}};
}

}  // namespace

std::vector<Route> record_routes() {
  const Parameter encoding{"encoding", "NAME",
                           "of a body that has no byte-order mark (default UTF-8)", false};
  return {
      {.name = "review",
       .summary = "Reviews the games in the body, as `teeko review --json`.",
       .parameters =
           score_parameters() +
           Parameters{{"positions", "",
                       "add each game's start and the position after each legal move", false},
                      encoding},
       .answer = review_answer,
       .method = Route::Method::post},
      {.name = "game",
       .summary =
           "Reads the body as a position or one game, and gives its `moves` and `positions`.",
       .parameters = {{"partial", "", "keep the legal part of a game instead of refusing it"},
                      {"record", "", "add the game as a record to save, with its rules and result"},
                      encoding},
       .answer = game_answer,
       .method = Route::Method::post},
  };
}

}  // namespace teeko
