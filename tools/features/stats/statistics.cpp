#include "tools/features/stats/statistics.hpp"

#include "solver/survey/reachability.hpp"

namespace teeko {

Statistics gather_statistics(const Solution& solution, const Progress& progress) {
  Statistics statistics;
  OddityFinder oddities(solution);
  statistics.census =
      take_census(solution, layers_up_to(kMostPieces),
                  {.progress = progress, .zugzwang_plies = oddities.zugzwang_plies()},
                  [&](std::size_t row, std::span<const LateRow> by_goal) {
                    oddities.add_row(row, by_goal.front());
                  });
  statistics.start = solution.verdict({});
  statistics.first_drops = ranked_moves(solution, {});
  statistics.oddities = oddities.found();
  const Reachability reachability(solution);
  for (const LayerCensus& layer : statistics.census.layers) {
    const int pieces = layer.pieces;
    if (layer.longest_win)
      statistics.longest_wins.push_back(example_at(solution, *layer.longest_win));
    statistics.reachable[pieces] = reachability.count(pieces);
    statistics.symmetry_classes[pieces] =
        SetClasses::count_on(solution.board(), pieces - pieces / 2, pieces / 2);
  }
  return statistics;
}

}  // namespace teeko
