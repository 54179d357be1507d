#include "tools/api/questions.hpp"

#include "core/support/text.hpp"

namespace teeko {

Asked<Position> ask_position(const Request& request, Workshop& workshop,
                             const std::string& usual_variant) {
  const SharedGame game = workshop.game(request.rule_settings(usual_variant));
  const Position position = request.position(*game);  // first, so that bad input starts no solve
  return {workshop.solution(game), position};
}

Asked<Answer> ask_query(const Request& request, Workshop& workshop) {
  const AnswerParts parts{true, request.flag("line")};
  const auto [solution, position] = ask_position(request, workshop);
  return {solution, answer(solution, position, parts)};
}

Asked<std::shared_ptr<const Statistics>> ask_stats(const Request& request, Workshop& workshop) {
  const SharedGame game = workshop.game(request.rule_settings());
  workshop.require_countable(*game);
  return {workshop.solution(game), workshop.statistics(game)};
}

PuzzleRequest puzzle_request_of(const Request& request, int usual_count, int most_count) {
  PuzzleRequest wanted;
  wanted.win_plies = request.integer("win", 1, Distance::kLongest).value_or(kUsualPuzzlePlies);
  if (request.flag("saving")) wanted.win_plies.reset();
  wanted.pieces = request.integers("pieces", 0, kAllPieces).value_or(wanted.pieces);
  wanted.count = request.integer("count", 1, most_count).value_or(usual_count);
  wanted.seed = request.integer("seed", 0, kLargestInteger).value_or(0);
  return wanted;
}

Asked<std::vector<Example>> ask_puzzles(const Request& request, const PuzzleRequest& wanted,
                                        Workshop& workshop) {
  const SharedGame game = workshop.game(request.rule_settings());
  workshop.require_countable(*game);
  Asked<std::vector<Example>> asked{workshop.solution(game), {}};
  const auto reachability = workshop.reachability(game);
  workshop.run_job([&] { asked.found = find_puzzles(asked.solution, *reachability, wanted); });
  return asked;
}

MatchScore match_score_of(const Request& request) {
  const auto read_score = [&] { return parse_score(request.text("score").value_or("0-0")); };
  return {at_place(request.spelled("score"), read_score), 0,
          static_cast<int>(request.integer("to", 1, kMostMatchPoints).value_or(kUsualMatchPoints))};
}

}  // namespace teeko
