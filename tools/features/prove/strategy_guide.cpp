#include "tools/features/prove/strategy_guide.hpp"

#include <algorithm>

namespace teeko {

StrategyGuide::StrategyGuide(const Game& game, Strategy strategy)
    : strategy_(std::move(strategy)), board_(game.board()), symmetries_(board_), twins_(board_) {
  for (const Branch& branch : strategy_tree(game, strategy_))
    shown_.try_emplace(twins_.least(branch.position).position, branch.position);
}

std::optional<StrategyGuide::Advice> StrategyGuide::advice(const Position& position) const {
  const Position least = twins_.least(position).position;
  const auto shown = shown_.find(least);
  if (shown == shown_.end()) return std::nullopt;
  Advice advice{shown->second, {}};
  for (int symmetry = 0; symmetry < symmetries_.count(); ++symmetry) {
    const Position image = turned(symmetries_, symmetry, least);
    const Move answer = apply_symmetry(symmetry, board_, strategy_.moves.at(least));
    if (image.mover == position.mover && image.waiting == position.waiting &&
        std::ranges::count(advice.answers, answer) == 0)
      advice.answers.push_back(answer);
  }
  return advice;
}

}  // namespace teeko
