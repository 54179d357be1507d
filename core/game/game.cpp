#include "core/game/game.hpp"

#include <algorithm>
#include <set>

namespace teeko {

Game::Game(Rules rules)
    : rules_(std::move(rules)), from_end_(choose(board().cell_count(), kPiecesEach)) {
  std::set<Points> scores;
  for (const Shape& shape : rules_.figures) {
    for (const auto [cells, holes] : shape.places(board())) {
      figures_.push_back({shape, cells, holes, rules_.points_for(shape)});
      scores.insert(figures_.back().points);
    }
  }
  goals_.assign(scores.begin(), scores.end());
  std::ranges::sort(figures_, {}, [](const Figure& figure) {
    return std::tuple(figure.cells, -number(figure.points), figure.holes);
  });
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    if (i > 0 && figures_[i - 1].cells == figures_[i].cells) continue;
    from_end_[subset_rank(figures_[i].cells)] = static_cast<std::uint32_t>(figures_.size() - i);
    special_sets_[kPiecesEach].push_back(figures_[i].cells);
  }

  if (rules_.centre == Permission::forbid) {
    banned_opening_ = CellSet(board().centre().value());
    special_sets_[1].push_back(*banned_opening_);
  }

  for (const Cell from : board().cells()) {
    for (const Cell to : board().cells()) {
      if (rules_.steps.contains(Leap::between(board(), from, to)))
        steps_[number(from)] = steps_from(from).with(to);
    }
  }
}

bool Game::blocked(const Position& position) const {
  if (position.placing()) return false;
  if (!is_special(position.waiting)) return (exits(position.mover) - position.waiting).empty();
  return !for_each_step(position, [](Move) {});
}

bool Game::forfeits(const Position& position, Move move) const {
  return move.kind == Move::Kind::step && !position.placing() && !outcome(position).over() &&
         position.mover.contains(move.from) &&
         (steps_from(move.from) - position.occupied()).contains(move.to) &&
         !legal(position.after(move));
}

MoveList Game::moves(const Position& position) const {
  assert(legal(position));
  MoveList list;
  if (!outcome(position).over()) for_each_move(position, [&](Move move) { list.push_back(move); });
  return list;
}

std::vector<CellSet> Game::special_partners(CellSet own, int size) const {
  const CellSet free = board().cells() - own;
  std::vector<CellSet> partners;
  if (is_special(own)) {
    partners.reserve(choose(free.size(), size));
    for_each_subset(free, size, [&](CellSet set, std::size_t) { partners.push_back(set); });
    return partners;
  }
  partners = special_sets_[size];
  std::erase_if(partners, [&](CellSet set) { return set.overlaps(own); });
  const CellSet blockers = exits(own);
  if (own.size() + size < kAllPieces || blockers.size() > size) return partners;
  for_each_subset(free - blockers, size - blockers.size(), [&](CellSet rest, std::size_t) {
    if (!is_special(blockers | rest)) partners.push_back(blockers | rest);
  });
  return partners;
}

}  // namespace teeko
