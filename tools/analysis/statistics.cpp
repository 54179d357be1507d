#include "tools/analysis/statistics.hpp"

namespace teeko {

Example example_at(const Solution& solution, const Position& position) {
  return {position, solution.value(position), best_line(solution, position)};
}

Statistics gather_statistics(const Solution& solution) {
  Statistics statistics;
  statistics.census = take_census(solution);
  statistics.start = solution.value({});
  statistics.first_drops = ranked_moves(solution, {});
  for (const LayerCensus& layer : statistics.census.layers) {
    if (layer.longest_win)
      statistics.longest_wins.push_back(example_at(solution, *layer.longest_win));
  }
  return statistics;
}

}  // namespace teeko
