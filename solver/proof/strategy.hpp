// A strategy says what the winner picks in each position that the loser can bring about. Whoever
// follows it against every reply has checked a win with no table. See docs/formats.md.
#pragma once

#include <map>

#include "core/game/twins.hpp"
#include "core/support/progress.hpp"
#include "core/table/solution.hpp"

namespace teeko {

struct Strategy {
  Position start;
  Side winner = Side::black;
  Points points = Points::one;  ///< the least that it wins
  int plies = 0;                ///< its longest game

  /// By least twin. It has no entry where the game is over or the winner can complete a figure.
  std::map<Position, Move> moves;
};

/// A small strategy that wins as many points as best play, and as soon. `start` must be decided.
/// The same call gives the same strategy everywhere.
Strategy winning_strategy(const Solution& solution, const Position& start,
                          const Progress& progress = {});

/// Whether the game is over, or the winner is to pick a move and has one that wins with a figure.
bool needs_no_entry(const Game& game, const Strategy& strategy, const Position& position);

}  // namespace teeko
