#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/game/game.hpp"
#include "core/table/stream/lane_loops.hpp"

namespace teeko {

/// Some sets, each with the ranks of the sets that one move makes of it on an empty board.
class MoveLists {
 public:
  MoveLists(const Game& game, std::vector<CellSet> sets) : sets_(std::move(sets)) {
    for (const CellSet set : sets_) {
      own_ranks_.push_back(subset_rank(set));
      game.for_each_next_set(set, [&](CellSet next) { ranks_.push_back(subset_rank(next)); });
      while (ranks_.size() % kMovesAtOnce != 0) ranks_.push_back(ranks_.back());
      starts_.push_back(ranks_.size());
    }
    ranks_.resize(ranks_.size() + kMovesAhead);
  }

  std::size_t count() const { return sets_.size(); }
  CellSet set(std::size_t list) const { return sets_[list]; }
  std::size_t rank(std::size_t list) const { return own_ranks_[list]; }
  std::span<const std::uint32_t> of(std::size_t list) const {
    return {ranks_.data() + starts_[list], ranks_.data() + starts_[list + 1]};
  }

 private:
  std::vector<CellSet> sets_;
  std::vector<std::uint32_t> own_ranks_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> ranks_;
};

}  // namespace teeko
