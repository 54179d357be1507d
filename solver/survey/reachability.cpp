#include "solver/survey/reachability.hpp"

#include <atomic>
#include <cassert>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {

// A step can be taken back, so the parents are the children with the sides swapped.
template <class Holds>
bool Reachability::any_parent(const Position& pair, Holds holds) const {
  const Position unmoved{pair.waiting, pair.mover};
  for (const Cell from : unmoved.mover) {
    for (const Cell to : game_.steps_from(from) - unmoved.occupied()) {
      const Position parent{unmoved.mover.without(from).with(to), unmoved.waiting};
      if (goes_on(parent) && holds(parent)) return true;
    }
  }
  return game_.blocked(unmoved) && goes_on(unmoved) && holds(unmoved);
}

bool Reachability::follows_drops(const Position& pair) const {
  if (!game_.is_special(pair.mover) && !game_.is_special(pair.waiting)) return true;
  if (!game_.ban_on_drop(pair).empty()) return false;
  for (const Cell cell : pair.waiting) {
    const Position parent{pair.waiting.without(cell), pair.mover};
    if (goes_on(parent) && follows_drops(parent)) return true;
  }
  return false;
}

bool Reachability::follows_steps(const Position& pair) const {
  std::set<Position> seen;
  std::vector<Position> latest{pair};
  for (int steps = 1; steps <= most_steps_ && !latest.empty(); ++steps) {
    std::vector<Position> earlier;
    const auto ends_search = [&](const Position& parent) {
      if (follows_drops(parent)) return true;
      if (seen.insert(parent).second) earlier.push_back(parent);
      return false;
    };
    for (const Position& child : latest) {
      if (any_parent(child, ends_search)) return true;
    }
    latest = std::move(earlier);
  }
  return false;
}

// Each side steps to where it stood two plies before, and then back.
bool Reachability::recurs_in_four(const Position& pair) const {
  const auto closes_circle = [&](const Position& before) {
    const Position between{pair.waiting, before.mover};
    return before.mover != pair.mover && before.waiting != pair.waiting &&
           !between.mover.overlaps(between.waiting) && goes_on(between);
  };
  return goes_on(pair) && any_parent(pair, [&](const Position& parent) {
           return any_parent(parent, closes_circle);
         });
}

bool Reachability::comes_at(const Position& pair, int clock, DeadEnds& dead_ends) const {
  if (clock == 0) return follows_drops(pair);
  if (dead_ends.contains({pair, clock})) return false;
  if (clock % 4 == 0 && follows_drops(pair) && recurs_in_four(pair)) return true;
  if (any_parent(pair,
                 [&](const Position& parent) { return comes_at(parent, clock - 1, dead_ends); }))
    return true;
  dead_ends.emplace(pair, clock);
  return false;
}

bool Reachability::has_pair(const Position& position) const {
  return game_.legal(position) &&
         (follows_drops(position) || (!game_.placing(position) && follows_steps(position)));
}

bool Reachability::has_position(const Position& position) const {
  assert(position.clock <= kLatestClock);
  DeadEnds dead_ends;
  return game_.legal(position) && position.clock <= most_steps_ &&
         comes_at(position, position.clock, dead_ends);
}

std::uint64_t Reachability::count(int pieces) const {
  const LayerIndex& index = LayerIndex::of(game_.board(), pieces);
  std::atomic<std::uint64_t> pairs{0};
  parallel_for(index.rows().count(), [&](std::size_t row) {
    std::uint64_t in_row = index.row_length();
    for_each_special_position(game_, index, row, [&](const Position& position, CellSet) {
      if (!has_pair(position)) --in_row;
    });
    pairs += index.rows().class_size(row) * in_row;
  });
  return pairs;
}

}  // namespace teeko
