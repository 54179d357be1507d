#include "core/table/stream/crossings.hpp"

#include "core/platform/parallel.hpp"
#include "core/table/stream/row_group.hpp"

namespace teeko {

Crossings::Crossings(const Game& game, std::size_t lanes)
    : index_(LayerIndex::of_movement(game.board())),
      lanes_(lanes),
      groups_((index_.rows().count() + lanes - 1) / lanes),
      steps_(game, turned_sets()),
      shared_(groups_, game.board().cells()),
      starts_(groups_ * (groups_ * turns() + 1)) {
  parallel_for(groups_, [&](std::size_t other) {
    for (std::size_t lane = 0; lane < lanes; ++lane)
      shared_[other] = shared_[other] - (shared_[other] - steps_.set(first_list(other, 0) + lane));
    std::uint32_t* start = &starts_[other * (groups_ * turns() + 1)];
    std::uint32_t lines = 0;
    for (std::size_t own = 0; own < groups_; ++own) {
      for (int symmetry = 0; symmetry < turns(); ++symmetry) {
        for (std::size_t lane = 0; lane < lanes; ++lane)
          lines += static_cast<int>(may_meet(first_list(own, symmetry) + lane, other));
        *++start = lines;
      }
    }
  });
}

// Under one symmetry, sets that follow each other have most of their children near each other.
std::vector<CellSet> Crossings::turned_sets() const {
  std::vector<CellSet> sets;
  for (int symmetry = 0; symmetry < turns(); ++symmetry) {
    for (std::size_t row = 0; row < groups_ * lanes_; ++row)
      sets.push_back(index_.symmetries().apply(symmetry, padded_row_set(index_, row)));
  }
  return sets;
}

}  // namespace teeko
