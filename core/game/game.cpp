#include "core/game/game.hpp"

#include <algorithm>
#include <set>

namespace teeko {

Game::Game(Rules rules) : rules_(std::move(rules)) {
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
  for (const Figure& figure : figures_) offer(figure.cells, figure);
  for (int size = kFewestEach; size < board().pieces_each(); ++size) {
    for (const CellSet set : special_sets_[size])
      for_each_next_set(set, [&](CellSet larger) { offer(larger, *top_figure(set)); });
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

void Game::offer(CellSet set, const Figure& figure) {
  const auto standing = [](const Figure& one) { return std::pair(one.points, one.holes.empty()); };
  const Figure* const known = top_figure(set);
  if (known == nullptr) special_sets_[set.size()].push_back(set);
  if (known != nullptr && standing(*known) >= standing(figure)) return;
  tops_[set.size()].resize(choose(board().cell_count(), set.size()));
  tops_[set.size()][subset_rank(set)] = static_cast<std::uint32_t>(&figure - figures_.data() + 1);
}

/// Those whose cells are `set`, less any of `spare`.
template <class Visit>
void Game::for_each_figure_within(CellSet set, CellSet spare, Visit& visit) const {
  const Figure* figure = top_figure(set);
  if (figure == nullptr) return;
  const Figure* const end = figures_.data() + figures_.size();
  if (figure->cells != set)
    figure = std::ranges::lower_bound(figures_.data(), end, set, {}, &Figure::cells);
  for (; figure != end && figure->cells == set; ++figure) visit(*figure);
  if (tops_[set.size() - 1].empty()) return;
  for (const Cell cell : spare) {
    spare = spare.without(cell);
    for_each_figure_within(set.without(cell), spare, visit);
  }
}

const Figure* Game::best_figure(CellSet own, CellSet other) const {
  const Figure* best = nullptr;
  auto consider = [&](const Figure& figure) {
    if (!figure.holes.overlaps(own | other) && (best == nullptr || figure.points > best->points))
      best = &figure;
  };
  for_each_figure_within(own, own, consider);
  return best;
}

// The mover would have won earlier, unless the last step uncovered the figure. Only a step that
// wins may do that.
bool Game::mover_may_hold(const Position& position) const {
  bool holds = false;
  bool solid = false;
  auto consider = [&](const Figure& figure) {
    holds = holds || !figure.holes.overlaps(position.occupied());
    solid = solid || figure.holes.empty();
  };
  for_each_figure_within(position.mover, position.mover, consider);
  return !holds ||
         (!solid && !placing(position) && figure_held(position.waiting, position.mover) != nullptr);
}

bool Game::blocked(const Position& position) const {
  if (placing(position)) return false;
  if (!is_special(position.waiting)) return (exits(position.mover) - position.waiting).empty();
  return !for_each_step(position, [](Move) {});
}

bool Game::forfeits(const Position& position, Move move) const {
  return move.kind == Move::Kind::step && !placing(position) && !outcome(position).over() &&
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
  if (own.size() + size < board().all_pieces() || blockers.size() > size) return partners;
  for_each_subset(free - blockers, size - blockers.size(), [&](CellSet rest, std::size_t) {
    if (!is_special(blockers | rest)) partners.push_back(blockers | rest);
  });
  return partners;
}

}  // namespace teeko
