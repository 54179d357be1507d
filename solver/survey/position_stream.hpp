// Walks over the positions that pass a filter, in the order of the index or in a seeded one, with
// no repeats and flat memory. Positions are at clock 0, as in census.hpp.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <vector>

#include "core/game/twins.hpp"
#include "solver/survey/census.hpp"
#include "solver/survey/shuffle.hpp"

namespace teeko {

/// One side of a split into a training and a test set. The side of a position depends only on its
/// least twin, so no seed, filter or release lets twins cross over.
struct Split {
  bool is_test = false;
  int test_percent = 10;

  bool contains(const Twins& twins, const Position& position) const {
    const auto hash = PositionHash()(twins.least(position).position);
    return (static_cast<int>(hash % 100) < test_percent) == is_test;
  }
};

struct PositionFilter {
  std::set<int> pieces = kEveryLayer;
  std::set<Result> results{Result::win, Result::draw, Result::loss};
  std::optional<std::pair<int, int>> plies;  ///< least and most; no draw has any
  bool one_of_each_class = false;
  bool only_reachable = false;
  std::optional<Split> split{};
};

/// Each entry of the layers has a slot for each of its images, and the order gives each slot a
/// place.
class PositionStream {
 public:
  PositionStream(const Solution& solution, PositionFilter filter, std::optional<std::uint64_t> seed,
                 Progress progress = {});

  std::optional<Position> next();

 private:
  /// The two ways to find the next positions that have a wanted value. Both give the same.
  void try_places();
  void search_rows();

  std::pair<const LayerIndex*, std::uint64_t> entry_at(std::uint64_t slot) const;
  std::uint64_t slot_at(std::uint64_t place) const { return shuffle_ ? (*shuffle_)(place) : place; }
  std::optional<Position> position_in(std::uint64_t slot) const;
  bool passes(Value value) const;

  const Solution& solution_;
  PositionFilter filter_;
  Progress progress_;
  Twins twins_;
  std::uint64_t slots_per_entry_;  ///< one for each symmetry, unless one of each class will do
  std::array<std::uint64_t, kAllPieces + 2>
      first_slots_{};  ///< by pieces, and then the count of all
  std::optional<Shuffle> shuffle_;
  std::uint64_t next_place_ = 0;
  std::deque<Position> found_;
  std::uint64_t tried_ = 0;  ///< values, since the last search of the rows
  std::uint64_t hits_ = 0;
};

}  // namespace teeko
