#include "core/game/figures.hpp"
#include "core/game/notation.hpp"
#include "core/support/text.hpp"
#include "tools/analysis/game_reader.hpp"
#include "tools/analysis/match.hpp"
#include "tools/analysis/pasted.hpp"
#include "tools/analysis/player.hpp"
#include "tools/analysis/puzzle.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/puzzle_report.hpp"
#include "tools/report/review_report.hpp"
#include "tools/report/text.hpp"
#include "tools/server/api.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostGamesPerRequest = 200;
constexpr std::size_t kMostRuleSetsPerRequest = 8;
constexpr int kMostPuzzlesPerRequest = 50;

/// The position is read first, so that bad input starts no solve.
std::pair<Solution, Position> solution_and_position(const ApiRequest& request, Workshop& workshop) {
  const Game game(request.rules());
  const Position position = request.position(game);
  return {workshop.solution(game.rules()), position};
}

Json query_route(const ApiRequest& request, Workshop& workshop) {
  const AnswerParts parts{true, request.flag("line")};
  const auto [solution, position] = solution_and_position(request, workshop);
  return answer_json(solution, answer(solution, position, parts));
}

Json rules_route(const ApiRequest& request, Workshop& /*workshop*/) {
  const Game game(request.rules());
  const Rules& rules = game.rules();
  Json kinds = Json::array();
  for (const FigureKind& kind : figure_kinds(rules.board)) {
    kinds.push_back({{"kind", kind.name},
                     {"count", kind.places.size()},
                     {"wins", game.figure(kind.places.front()) != nullptr},
                     {"points", rules.scored() ? Json(rules.points_for(kind.name)) : Json()},
                     {"cells", cell_names(rules.board, kind.places[kind.places.size() / 2])}});
  }
  Json object = object_naming(rules);
  object.update({{"summary", rules_heading(game)},
                 {"options", options_json(rules)},
                 {"board", rules.board.size()},
                 {"limit_plies", rules.limit_plies ? Json(*rules.limit_plies) : Json()},
                 {"match_to", rules.scored() ? Json(kUsualMatchPoints) : Json()},
                 {"kinds", kinds}});
  for (const Level& level : levels()) object["levels"].push_back(level.name);
  return object;
}

Json game_route(const ApiRequest& request, Workshop& /*workshop*/) {
  const GameRecord record =
      (request.flag("partial") ? read_legal_part : read_pasted)(request.body(), request.rules());
  Position position = record.start;
  std::vector positions{format_position(record.rules.board, position)};
  for (const Move move : record.moves) {
    position = position.after(move);
    positions.push_back(format_position(record.rules.board, position));
  }
  Json object = object_naming(record.rules);
  object.update(
      {{"positions", positions}, {"moves", move_names(record.rules.board, record.moves)}});
  return object;
}

Json review_route(const ApiRequest& request, Workshop& workshop) {
  GameReader reader(LineReader::of_text(request.body()), request.rules());
  std::vector<ReadGame> games;
  std::set<std::string> rule_sets;
  while (auto game = reader.next()) {
    if (game->error.empty()) rule_sets.insert(rules_text(game->record.rules));
    games.push_back(std::move(*game));
    if (games.size() > kMostGamesPerRequest || rule_sets.size() > kMostRuleSetsPerRequest) {
      refuse("a request holds at most {} games under {} sets of rules", kMostGamesPerRequest,
             kMostRuleSetsPerRequest);
    }
  }
  if (games.empty()) refuse("the text holds no games");
  if (rule_sets.empty()) throw InputError(games.front().error_with_place());

  Json reviews = Json::array();
  PlayerSummaries players;
  for (const ReadGame& game : games) {
    if (!game.error.empty()) {
      reviews.push_back(bad_game_json(game));
      continue;
    }
    const Solution solution = workshop.solution(game.record.rules);
    const Review review = review_game(solution, game.record);
    players.add(game.record, review);
    reviews.push_back(review_json(solution, game, review));
  }
  return {{"games", reviews}, {"players", players_json(players)}};
}

Json move_route(const ApiRequest& request, Workshop& workshop) {
  const Level& level = level_named(request.text("level", std::string(levels().back().name)));
  const auto seed = request.integer("seed", 0, kLargestInteger, 0);
  const auto [solution, position] = solution_and_position(request, workshop);
  if (solution.game().ending(position) != Ending::none) refuse("the game is already over");
  const Move move = choose_move(solution, position, level, seed);
  Json object = object_naming(solution.rules(), solution.label());
  object.update({{"move", format_move(solution.board(), move)},
                 {"position", format_position(solution.board(), position.after(move))}});
  return object;
}

Json score_route(const ApiRequest& request, Workshop& workshop) {
  const MatchScore before{
      parse_score(request.text("score", "0-0")), 0,
      static_cast<int>(request.integer("to", 1, kMostMatchPoints, kUsualMatchPoints))};
  const auto [solution, position] = solution_and_position(request, workshop);
  if (solution.game().ending(position) == Ending::none) refuse("the game is not over");
  const MatchScore after =
      before.after_game(solution.value(position).seen_by(Side::black, position.to_move).points);
  Json object = object_naming(solution.rules(), solution.label());
  object.update(
      {{"black", after.points[0]},
       {"white", after.points[1]},
       {"winner", after.winner() ? Json(side_json(after.winner() == 0U ? Side::black : Side::white))
                                 : Json()}});
  return object;
}

Json puzzles_route(const ApiRequest& request, Workshop& workshop) {
  PuzzleRequest wanted;
  wanted.win_plies = request.integer("win", 1, Distance::kLongest, kUsualPuzzlePlies);
  if (request.flag("saving")) wanted.win_plies.reset();
  wanted.count = request.integer("count", 1, kMostPuzzlesPerRequest, 1);
  wanted.seed = request.integer("seed", 0, kLargestInteger, 0);
  const Rules rules = request.rules();
  const auto reachable = workshop.reachable(rules);
  const Solution solution = workshop.solution(rules);
  Json puzzles;
  workshop.run_job([&] {
    puzzles = puzzles_json(rules, find_puzzles(solution, reachable->reachability, wanted));
  });
  return puzzles;
}

}  // namespace

std::span<const Route> routes() {
  constexpr auto kGet = Route::Method::get;
  constexpr auto kPost = Route::Method::post;
  constexpr Parameter kPosition{"position", "in any accepted form (default the empty board)"};
  constexpr Parameter kMoves{"moves", "moves to play from the position first"};
  constexpr Parameter kSeed{"seed", "repeats a random choice (default 0)"};
  static const std::vector<Route> all{
      {kGet,
       "query",
       "The value of a position and of each move, as `teeko query --json` gives it.",
       true,
       {kPosition, kMoves, {"line", "true adds best play to the end"}},
       query_route},
      {kGet,
       "variants",
       "The variants, Scarne's forms and the rule options, as `teeko variants --json`.",
       true,
       {},
       [](const ApiRequest& request, Workshop&) {
         request.rules();
         return variants_json();
       }},
      {kGet,
       "stats",
       "Counts by layer and distance, as `teeko stats --json`. Boards up to 5x5.",
       true,
       {},
       [](const ApiRequest& request, Workshop& workshop) {
         return *workshop.stats(request.rules());
       }},
      {kGet,
       "claims",
       "The published claims with their verdicts, as `teeko claims --json`.",
       false,
       {},
       [](const ApiRequest&, Workshop& workshop) { return *workshop.claims(); }},
      {kGet,
       "puzzles",
       "Problems with one solution, as `teeko puzzle --json`. Boards up to 5x5.",
       true,
       {{"win", "plies to the win (default 5)"},
        {"saving", "true asks for a saving move instead"},
        {"count", "how many, up to 50 (default 1)"},
        kSeed},
       puzzles_route},
      {kPost,
       "review",
       "Reviews the games in the body, as `teeko review --json`.",
       true,
       {},
       review_route},
      {kPost,
       "game",
       "Reads the body as a position or one game, and gives its `moves` and `positions`.",
       true,
       {{"partial", "true keeps the legal part of a game instead of refusing it"}},
       game_route},
      {kGet,
       "rules",
       "One set of rules in full, with each kind of figure and the levels of play.",
       true,
       {},
       rules_route},
      {kGet,
       "move",
       "The `move` that a level picks, and the `position` after it.",
       true,
       {kPosition, kMoves, {"level", "beginner to perfect (the default)"}, kSeed},
       move_route},
      {kGet,
       "score",
       "The match points of `black` and `white` after a finished game, and any `winner`.",
       true,
       {kPosition,
        kMoves,
        {"score", "Black's and White's points before it, such as 12-7"},
        {"to", "the points that win the match (default 20)"}},
       score_route},
      {kGet,
       "openapi.json",
       "This description.",
       false,
       {},
       [](const ApiRequest&, Workshop&) { return openapi_json(); }},
  };
  return all;
}

}  // namespace teeko
