#include "solver/play/playbook_guide.hpp"

#include <algorithm>

namespace teeko {

PlaybookGuide::PlaybookGuide(const Game& game, const Playbook& playbook)
    : board_(game.board()), symmetries_(board_), twins_(board_) {
  for (const Branch& branch : playbook_tree(game, playbook)) {
    const Position least = twins_.least(branch.position).position;
    entries_.try_emplace(least, Entry{branch.position, playbook.moves.at(least)});
  }
}

std::optional<PlaybookGuide::Advice> PlaybookGuide::advice(const Position& position) const {
  const Position least = twins_.least(position).position;
  const auto entry = entries_.find(least);
  if (entry == entries_.end()) return std::nullopt;
  Advice advice{entry->second.shown, {}};
  for (int symmetry = 0; symmetry < symmetries_.count(); ++symmetry) {
    const Position image = turned(symmetries_, symmetry, least);
    const Move answer = apply_symmetry(symmetry, board_, entry->second.move);
    if (image.mover == position.mover && image.waiting == position.waiting &&
        std::ranges::count(advice.answers, answer) == 0)
      advice.answers.push_back(answer);
  }
  return advice;
}

}  // namespace teeko
