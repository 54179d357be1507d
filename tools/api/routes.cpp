#include "tools/api/routes.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "solver/play/player.hpp"
#include "tools/api/questions.hpp"
#include "tools/features/claims/claims_report.hpp"
#include "tools/features/prove/prove_report.hpp"
#include "tools/features/puzzle/puzzle_report.hpp"
#include "tools/features/query/threats.hpp"
#include "tools/features/review/review_report.hpp"
#include "tools/features/review/review_stream.hpp"
#include "tools/features/rules/rules_report.hpp"
#include "tools/features/stats/stats_report.hpp"
#include "tools/input/game_reader.hpp"
#include "tools/input/match_tags.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/input/pasted.hpp"
#include "tools/report/answer_report.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostGamesPerRequest = 200;
constexpr std::size_t kMostRuleSetsPerRequest = 8;
constexpr int kMostPuzzlesPerRequest = 50;

Json query_route(const Request& request, Workshop& workshop) {
  const auto [solution, found] = ask_query(request, workshop);
  Json object = answer_json(solution, found, request.notation());
  if (request.flag("threats"))
    object["threats"] = threats_json(solution.game(), found.position, request.notation());
  return object;
}

Json variants_route(const Request& request, Workshop& workshop) {
  return variants_json(*workshop.game(request.rule_settings()), request.notation());
}

Json stats_route(const Request& request, Workshop& workshop) {
  const auto [solution, statistics] = ask_stats(request, workshop);
  return stats_json(solution, *statistics, request.notation());
}

Json claims_route(const Request& request, Workshop& workshop) {
  return claims_json(*workshop.published_judgements(request.text("id")), request.notation());
}

Json claim_list_route(const Request& /*request*/, Workshop& /*workshop*/) {
  Json list = Json::array();
  for (const Claim& claim : published_claims()) list.push_back(claim_json(claim));
  return {{"claims", list}};
}

Json prove_route(const Request& request, Workshop& workshop) {
  const GivenPosition given = given_position(request, workshop);
  workshop.require_countable(*given.game);
  const Solution solution = workshop.solution(given.game);
  std::optional<Strategy> strategy;
  if (solution.value(given.position).decided())
    workshop.run_job([&] { strategy = winning_strategy(solution, given.position); });
  return prove_json(solution, given.position, strategy, request.notation());
}

Json rules_route(const Request& request, Workshop& workshop) {
  const SharedGame game = workshop.game(request.rule_settings());
  Json object = rules_json(*game, request.notation());
  object["match_to"] = game->rules().scored() ? Json(kUsualMatchPoints) : Json();
  for (const Level& level : levels()) object["levels"].push_back(level.name);
  return object;
}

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
  bool is_position = false;
  const auto read_position = [&] {
    const std::string text = LineReader::of_text(request.body()).rest(kLongestPositionText);
    const auto [game, position] = given_position(request.with("position", text), workshop);
    GameRecord alone;
    alone.rules = game->rules();
    alone.start = position;
    is_position = true;
    return alone;
  };
  GameRecord record = read_pasted(request.body(), read_position, games, request.notes());
  // A result or a remark by itself is the empty board too, but only "*" plainly asks for that.
  if (!is_position && record.moves.empty() && record.tags.empty() && trim(request.body()) != "*") {
    if (request.flag("strict"))
      refuse_as("nothing_to_load", "the text holds neither a position nor a move");
    request.notes()("the text holds neither a position nor a move, so this is the empty board");
  }
  return record;
}

Json game_route(const Request& request, Workshop& workshop) {
  const GameRecord record = posted_game(request, workshop);
  Json object = object_naming(record.rules);
  object.update({{"positions", positions_of(record)},
                 {"moves", move_names(record.rules.board, record.moves, request.notation())}});
  if (record.forfeit)
    object["forfeit"] = format_move(record.rules.board, *record.forfeit, request.notation());
  add_end(object, Game(record.rules), record, request.notation());
  try {
    if (const auto match = match_of(record)) add_match(object, *match);
  } catch (const InputError& error) {
    request.notes()(fmt::format("not used: the match score, because {}", error.what()));
  }
  return object;
}

Json review_route(const Request& request, Workshop& workshop) {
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
        request.has("notation") ? std::optional(request.notation()) : std::nullopt);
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

Json move_route(const Request& request, Workshop& workshop) {
  const Level& level =
      level_named(request.text("level").value_or(std::string(levels().back().name)));
  const auto seed = request.integer("seed", 0, kLargestInteger).value_or(0);
  const auto [solution, position] = ask_position_in_match(request, workshop);
  if (solution.game().outcome(position).over()) refuse_as("game_over", "the game is already over");
  const Move move = choose_move(solution, position, level, seed);
  Json object = object_naming(solution.rules(), solution.label());
  object.update({{"move", format_move(solution.board(), move, request.notation())},
                 {"position", format_position(solution.board(), position.after(move))}});
  return object;
}

Json score_route(const Request& request, Workshop& workshop) {
  const MatchScore before = match_score_of(request);
  const auto [solution, position] = ask_position(request, workshop);
  if (!solution.game().outcome(position).over()) refuse("the game is not over");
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

Json puzzles_route(const Request& request, Workshop& workshop) {
  const auto [solution, puzzles] =
      ask_puzzles(request, puzzle_request_of(request, 1, kMostPuzzlesPerRequest), workshop);
  return puzzles_json(solution.rules(), puzzles, request.notation());
}

}  // namespace

std::vector<Parameter> Route::all_parameters() const {
  std::vector<Parameter> all = parameters;
  if (takes_rules) all.insert(all.end(), rule_parameters().begin(), rule_parameters().end());
  all.insert(all.end(), notation_parameters().begin(), notation_parameters().end());
  return all;
}

Json Route::respond(Request request, Workshop& workshop) const {
  std::vector<std::string> notes;
  request.send_notes_to([&](std::string_view note) { notes.emplace_back(note); });
  Json object = answer(request, workshop);
  if (request.has("points"))
    note_idle_scores(request, {&workshop.game(request.rule_settings())->rules(), 1});
  if (!notes.empty()) object["notes"] = notes;
  return object;
}

Request Route::request(const std::multimap<std::string, std::string>& given,
                       std::string body) const {
  const auto find = [](const std::vector<Parameter>& list, const std::string& wanted) {
    const auto found = std::ranges::find(list, wanted, &Parameter::name);
    return found == list.end() ? nullptr : &*found;
  };
  Request::Values values;
  for (const auto& [key, value] : given) {
    const Parameter* parameter = find(parameters, key);
    if (parameter == nullptr && takes_rules) parameter = find(rule_parameters(), key);
    if (parameter == nullptr) parameter = find(notation_parameters(), key);
    if (parameter == nullptr)
      refuse_as("unknown_option", "{} is not a parameter of {}", excerpt(key), path());
    if (given.count(key) > 1) refuse("{} is given more than once", key);
    if (!value.empty() || parameter->value.empty()) values.emplace(key, value);
  }
  return Request(std::move(values), "", std::move(body));
}

std::span<const Route> routes() {
  constexpr auto kGet = Route::Method::get;
  constexpr auto kPost = Route::Method::post;
  static const Parameter kPosition{"position", "POSITION",
                                   "in any accepted form (default the empty board)"};
  static const Parameter kMoves{"moves", "MOVES", "moves to play from the position first"};
  static const Parameter kSeed{"seed", "N", "repeats a random choice (default 0)"};
  static const std::vector<Route> all{
      {kGet, "query", "The value of a position and of each move, as `teeko query --json` gives it.",
       true,
       with_score_parameters(
           {kPosition,
            kMoves,
            {"line", "", "true adds best play to the end"},
            {"threats", "",
             "true adds the figures that either side could complete with one move"}}),
       query_route, true},
      {kGet,
       "variants",
       "The variants, Scarne's forms and the rule options, as `teeko variants --json`.",
       true,
       {},
       variants_route},
      {kGet,
       "stats",
       "Counts by layer and distance, as `teeko stats --json`. Boards up to 5x5.",
       true,
       {},
       stats_route},
      {kGet,
       "claims",
       "The published claims with their verdicts, as `teeko claims --json`.",
       false,
       {{"id", "ID", "one claim only"}},
       claims_route},
      {kGet,
       "claim-list",
       "The same claims at once, with no verdicts.",
       false,
       {},
       claim_list_route},
      {kGet,
       "prove",
       "The winner's strategy, as `teeko prove --json`. Boards up to 5x5.",
       true,
       {kPosition, kMoves},
       prove_route},
      {kGet,
       "puzzles",
       "Problems with one solution, as `teeko puzzle --json`. Boards up to 5x5.",
       true,
       {{"win", "PLIES", "plies to the win (default 5)"},
        {"saving", "", "true asks for a saving move instead"},
        {"count", "N", "how many, up to 50 (default 1)"},
        kSeed},
       puzzles_route},
      {kPost,
       "review",
       "Reviews the games in the body, as `teeko review --json`.",
       true,
       {{"positions", "", "true adds each game's start and the position after each legal move"}},
       review_route},
      {kPost,
       "game",
       "Reads the body as a position or one game, and gives its `moves` and `positions`.",
       true,
       {{"partial", "", "true keeps the legal part of a game instead of refusing it"},
        {"strict", "", "true refuses a text that holds neither a position nor a move"}},
       game_route},
      {kGet,
       "rules",
       "One set of rules in full, with each kind of figure and the levels of play.",
       true,
       {},
       rules_route},
      {kGet, "move", "The `move` that a level picks, and the `position` after it.", true,
       with_score_parameters(
           {kPosition, kMoves, {"level", "NAME", "beginner to perfect (the default)"}, kSeed}),
       move_route, true},
      {kGet, "score",
       "The match points of `black` and `white` after a finished game, and any `winner`. `score` "
       "is from before it.",
       true, with_score_parameters({kPosition, kMoves}), score_route, true},
      {kGet,
       "openapi.json",
       "This description.",
       false,
       {},
       [](const Request&, Workshop&) { return openapi_json(); }},
  };
  return all;
}

}  // namespace teeko
