#include "solver/odds/ladder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace teeko {

Meeting meeting(const Odds& odds, const Player& player, const Player& opponent,
                const Progress& progress) {
  return {odds.between(player, opponent, {}, progress),
          odds.between(opponent, player, {}, progress)};
}

Ladder climb(const Odds& odds, const std::vector<Player>& players, double share,
             const Progress& whole_progress) {
  Ladder ladder{{}, {}, share};
  std::vector<std::vector<Ladder::Link>> chains;  // the longest that ends on each rung
  for (const Player& player : players) {
    const std::size_t here = ladder.rungs.size();
    const Progress progress{whole_progress.note, [&](std::string_view status) {
                              whole_progress.status(fmt::format("player {} of {}: {}", here + 1,
                                                                players.size(), status));
                            }};
    Rung& rung =
        ladder.rungs.emplace_back(Rung{player, odds.between(player, player, {}, progress), {}});
    if (here > 0) rung.against_previous = meeting(odds, player, players[here - 1], progress);

    // Meetings are dear, so the longest chains are tried first, and the first that it extends wins.
    std::vector<std::size_t> lower(here);
    std::iota(lower.begin(), lower.end(), 0);
    std::ranges::stable_sort(lower, std::greater(),
                             [&](std::size_t i) { return chains[i].size(); });
    std::vector<Ladder::Link> chain{{here, std::nullopt}};
    for (const std::size_t i : lower) {
      const double score =
          (i + 1 == here ? *rung.against_previous : meeting(odds, player, players[i], progress))
              .score();
      if (score < share) continue;
      chain = chains[i];
      chain.push_back({here, score});
      break;
    }
    if (chain.size() > ladder.chain.size()) ladder.chain = chain;
    chains.push_back(std::move(chain));
  }
  return ladder;
}

}  // namespace teeko
