#include "tools/stats/statistics.hpp"

#include "tools/stats/reachability.hpp"

namespace teeko {

Statistics gather_statistics(const Solution& solution) {
  Statistics statistics;
  statistics.census = take_census(solution);
  statistics.start = solution.verdict({});
  statistics.first_drops = ranked_moves(solution, {});
  statistics.oddities = find_oddities(solution);
  const Reachability reachability(solution.rules());
  for (const LayerCensus& layer : statistics.census.layers) {
    const int pieces = layer.pieces;
    if (layer.longest_win)
      statistics.longest_wins.push_back(example_at(solution, *layer.longest_win));
    statistics.reachable[pieces] = reachability.count(pieces);
    statistics.symmetry_classes[pieces] = count_symmetry_classes(solution.table().index(pieces));
    statistics.sufficient_limit_plies = std::max(
        statistics.sufficient_limit_plies, layer.longest_unlimited_plies - (kAllPieces - pieces));
  }
  return statistics;
}

}  // namespace teeko
