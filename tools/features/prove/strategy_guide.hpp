// A strategy to look positions up in, however their board is turned.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "tools/features/prove/strategy_tree.hpp"

namespace teeko {

class StrategyGuide {
 public:
  struct Advice {
    Position entry;             ///< the twin that the strategy's tree shows
    std::vector<Move> answers;  ///< its move, in each turn that fits
  };

  StrategyGuide(const Game& game, Strategy strategy);

  const Strategy& strategy() const { return strategy_; }

  /// None where the strategy has no entry. The clock does not count.
  std::optional<Advice> advice(const Position& position) const;

 private:
  Strategy strategy_;
  Board board_;
  Symmetries symmetries_;
  Twins twins_;
  std::map<Position, Position> shown_;  ///< by least twin
};

}  // namespace teeko
