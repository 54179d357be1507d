#include "solver/survey/reachability.hpp"

#include <atomic>
#include <set>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {

bool Reachability::follows_drops(const Position& position) const {
  if (position.to_move != (position.pieces() % 2 == 0 ? Side::black : Side::white)) return false;
  if (position.waiting.empty()) return true;
  if (!game_.ban_on_drop(position).empty()) return false;
  for (const Cell cell : position.waiting) {
    const Position parent{position.waiting.without(cell), position.mover,
                          opponent(position.to_move)};
    if (goes_on(parent) && follows_drops(parent)) return true;
  }
  return false;
}

// A step can be taken back, so the parents are the children with the sides swapped.
bool Reachability::follows_steps(const Position& position) const {
  std::set<Position> seen{position};
  std::vector<Position> latest{position};
  for (int steps = 1; steps <= most_steps_ && !latest.empty(); ++steps) {
    std::vector<Position> earlier;
    const auto ends_search = [&](const Position& parent) {
      if (!goes_on(parent)) return false;
      if (follows_drops(parent)) return true;
      if (seen.insert(parent).second) earlier.push_back(parent);
      return false;
    };
    for (const Position& child : latest) {
      const Position unmoved{child.waiting, child.mover, opponent(child.to_move)};
      for (const Cell from : unmoved.mover) {
        for (const Cell to : game_.steps_from(from) - unmoved.occupied()) {
          if (ends_search({unmoved.mover.without(from).with(to), unmoved.waiting, unmoved.to_move}))
            return true;
        }
      }
      if (game_.blocked(unmoved) && ends_search(unmoved)) return true;
    }
    latest = std::move(earlier);
  }
  return false;
}

bool Reachability::contains(const Position& position) const {
  return game_.legal(position) &&
         (follows_drops(position) || (!position.placing() && follows_steps(position)));
}

std::uint64_t Reachability::count(int pieces) const {
  const LayerIndex& index = LayerIndex::of(game_.board(), pieces);
  std::atomic<std::uint64_t> pairs{0};
  parallel_for(index.rows().count(), [&](std::size_t row) {
    std::uint64_t in_row = index.row_length();
    for_each_special_position(game_, index, row, [&](const Position& position, CellSet) {
      if (!contains(position) &&
          (position.placing() || !contains({position.mover, position.waiting, Side::white})))
        --in_row;
    });
    pairs += index.rows().class_size(row) * in_row;
  });
  return pairs;
}

}  // namespace teeko
