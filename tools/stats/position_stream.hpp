// Walks over the positions that pass a filter, in the order of the index or in a seeded one, with
// no repeats and flat memory. Positions are at clock 0, as in census.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "tools/stats/census.hpp"
#include "tools/stats/reachability.hpp"
#include "tools/stats/shuffle.hpp"

namespace teeko {

struct PositionFilter {
  std::set<int> pieces{0, 1, 2, 3, 4, 5, 6, 7, 8};
  std::set<Result> results{Result::win, Result::draw, Result::loss};
  std::optional<std::pair<int, int>> plies;  ///< least and most; no draw has any
  bool one_of_each_class = false;
  const Reachability* reachable = nullptr;  ///< only these, if given
};

class PositionStream {
 public:
  PositionStream(const Solution& solution, PositionFilter filter,
                 std::optional<std::uint64_t> seed);

  std::optional<Position> next();

 private:
  std::optional<Position> at(std::uint64_t slot) const;
  bool passes(Value value) const;

  const Game& game_;
  PositionFilter filter_;
  std::vector<LayerValues> layers_;
  std::uint64_t slots_per_entry_;  ///< one for each symmetry, unless one of each class will do
  std::uint64_t slots_ = 0;
  std::optional<Shuffle> shuffle_;
  std::uint64_t next_ = 0;
};

}  // namespace teeko
