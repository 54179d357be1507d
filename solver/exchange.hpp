// How the processes of one solve share their work. The computing never knows how many there are:
// each owns some strips, and asks here for the matching bands, which cross everybody's strips.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/table/table_writer.hpp"
#include "solver/bit_matrix.hpp"

namespace teeko {

/// One band of each of some matrices.
struct Band {
  std::size_t number = 0;
  std::size_t strips = 0;
  std::vector<const Line*> tiles;

  const Line* tile(std::size_t matrix, std::size_t strip) const {
    return tiles[matrix * strips + strip];
  }
};

/// As it stands, this is the exchange of a process that works alone. Every process must make the
/// same calls in the same order.
class Exchange {
 public:
  virtual ~Exchange() = default;

  virtual std::size_t process() const { return 0; }
  virtual std::size_t process_count() const { return 1; }

  StripRange strips_of(std::size_t owner, std::size_t strips) const {
    return {strips * owner / process_count(), strips * (owner + 1) / process_count()};
  }

  /// Calls `visit`, on all threads, for the bands that have the numbers of this process's strips.
  virtual void for_each_band(std::span<const BitMatrix* const> matrices,
                             const std::function<void(const Band&)>& visit);

  /// Each number becomes the greatest that any process has in its place.
  virtual void take_greatest(std::span<std::int16_t> /*numbers*/) {}

  /// Hands everybody's blocks, in the order of the processes, to the sink of process 0.
  virtual void collect(const std::vector<std::string>& blocks, const ByteSink& sink);

  bool any(bool mine) {
    std::int16_t flag = mine ? 1 : 0;
    take_greatest({&flag, 1});
    return flag != 0;
  }
};

}  // namespace teeko
