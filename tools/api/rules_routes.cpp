// The requests about whole sets of rules.
#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/api/routes.hpp"
#include "tools/features/claims/claims_report.hpp"
#include "tools/features/puzzle/puzzle_report.hpp"
#include "tools/features/rules/rules_report.hpp"
#include "tools/features/stats/stats_report.hpp"

namespace teeko {
namespace {

constexpr int kMostPuzzlesPerRequest = 50;

Json variants_answer(const Request& request, Workshop& workshop) {
  return variants_json(*workshop.game(request.rule_settings()), request.notation());
}

Json rules_answer(const Request& request, Workshop& workshop) {
  const SharedGame game = workshop.game(request.rule_settings());
  Json object = rules_json(*game, request.notation());
  object["match_to"] = game->rules().scored() ? Json(kUsualMatchPoints) : Json();
  object["most_points"] = kMostPoints;
  object["quick"] = is_quick(game->rules());
  for (const Player& level : levels()) object["levels"].push_back(level.name);
  return object;
}

/// One that is turned on its side is the same game, so it is listed only if its table is stored.
Json boards_answer(const Request& request, Workshop& workshop) {
  const TableStore& store = workshop.store();
  Rules rules = workshop.game(request.rule_settings())->rules();
  const std::string drops = rules.drops;
  Json boards = Json::array();
  const auto offer = [&](Board board) {
    rules.board = board;
    rules.drops = (drops + std::string(kMostEach, 's')).substr(0, board.pieces_each());
    const bool on_the_spot = board.files() <= board.ranks() && store.solves_unasked(rules);
    if (board.all_pieces() < board.cell_count() && (on_the_spot || store.has(rules)))
      boards.push_back({{"board", board.size_text()}, {"pieces_each", board.pieces_each()}});
  };
  for (int files = kSmallestBoard; files <= kLargestBoard; ++files) {
    for (int ranks = kSmallestBoard; ranks <= kLargestBoard; ++ranks) {
      for (int each = kFewestEach; each <= kMostEach; ++each) offer({files, ranks, each});
    }
  }
  return {{"boards", boards}};
}

Json stats_answer(const Request& request, Workshop& workshop) {
  const auto [solution, statistics] = ask_stats(request, workshop);
  return stats_json(solution, *statistics, request.notation());
}

Json puzzles_answer(const Request& request, Workshop& workshop) {
  const auto [solution, puzzles] =
      ask_puzzles(request, puzzle_request_of(request, 1, kMostPuzzlesPerRequest), workshop);
  return puzzles_json(solution.rules(), puzzles, request.notation());
}

Json claims_answer(const Request& request, Workshop& workshop) {
  return claims_json(*workshop.published_judgements(request.text("id")), request.notation());
}

Json claim_list_answer(const Request& /*request*/, Workshop& /*workshop*/) {
  Json list = Json::array();
  for (const Claim& claim : published_claims()) list.push_back(claim_json(claim));
  return {{"claims", list}};
}

}  // namespace

std::vector<Route> rules_routes() {
  return {
      {.name = "variants",
       .summary = "The variants, Scarne's forms and the rule options, as `teeko variants --json`.",
       .answer = variants_answer},
      {.name = "rules",
       .summary = "One set of rules in full, with each kind of figure and the levels of play.",
       .answer = rules_answer},
      {.name = "boards",
       .summary = "The boards and numbers of pieces on which these rules can be answered here.",
       .answer = boards_answer},
      {.name = "stats",
       .summary = "Counts by layer and distance, as `teeko stats --json`. Only for quick games.",
       .answer = stats_answer},
      {.name = "puzzles",
       .summary = "Problems with one solution, as `teeko puzzle --json`. Only for quick games.",
       .parameters = puzzle_parameters(),
       .answer = puzzles_answer},
      {.name = "claims",
       .summary = "The published claims with their verdicts, as `teeko claims --json`.",
       .parameters = {{"id", "ID", "check one claim only"}},
       .answer = claims_answer,
       .takes_rules = false},
      {.name = "claim-list",
       .summary = "The same claims at once, with no verdicts.",
       .answer = claim_list_answer,
       .takes_rules = false},
  };
}

}  // namespace teeko
