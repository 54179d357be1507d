#include "tools/features/match/match.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "core/text/figure_text.hpp"
#include "solver/survey/census.hpp"

namespace teeko {
namespace {

/// With two points for one kind and one for the others, two points mean that figure.
constexpr int kWantedPoints = 2;

ForcedFigure::Alone forced_alone(const Solution& solution) {
  const Census census = take_census(solution);
  const auto wins = census.total.by_points.find(kWantedPoints);
  const Value start = solution.value({});
  ForcedFigure::Alone alone;
  if (wins != census.total.by_points.end()) {
    alone.positions = wins->second.positions;
    alone.longest_plies = wins->second.longest_plies;
  }
  if (std::abs(start.points) == kWantedPoints) alone.start = start;
  return alone;
}

}  // namespace

MatchResult perfect_match(const Solution& solution, MatchScore score, Position position) {
  if (std::min(score.points[0], score.points[1]) >= score.target)
    refuse("only one player can have {} points or more", score.target);
  MatchResult result;
  while (!score.winner()) {
    const bool over = solution.game().outcome(position).over();  // and so scored in full
    const Value value = (over ? solution : score.applied_to(solution)).value(position);
    const Value for_black = value.seen_by(Side::black, position.to_move);
    const MatchScore next = score.after_game(for_black.points);
    result.games.push_back({score.black, for_black, next.points});
    score = next;
    if (position == Position{} && !value.decided()) break;
    position = {};
  }
  result.last = score;
  return result;
}

std::vector<ForcedFigure> forced_figures(const Solution& solution, const TableStore& store) {
  const Rules& rules = solution.rules();
  if (!rules.scored() && !is_quick(rules)) return {};
  std::vector<ForcedFigure> figures;
  std::vector<Rules> wanting;
  for (const FigureKind& kind : kinds_in_play(rules)) {
    const int points = number(rules.points_for(kind.shapes.front()));
    figures.push_back({kind.name, points, {}, {}});
    wanting.push_back(rules);
    wanting.back().points.clear();
    // A win by blocking would count for every figure.
    if (rules.blocked == Blocked::loss) wanting.back().blocked = Blocked::draw;
    for (const Shape& shape : kind.shapes)
      wanting.back().points.emplace(shape, Points{kWantedPoints});
  }
  if (rules.scored()) {
    auto by_points =
        take_census(solution, layers_up_to(kMostPieces), {store.progress()}).total.by_points;
    for (ForcedFigure& figure : figures) figure.best_play = by_points[figure.points].positions;
  }
  if (is_quick(rules)) {
    store.prepare(wanting);
    for (std::size_t i = 0; i < figures.size(); ++i)
      figures[i].alone = forced_alone(store.open(wanting[i]));
  }
  std::ranges::stable_sort(figures, {}, &ForcedFigure::points);
  return figures;
}

}  // namespace teeko
