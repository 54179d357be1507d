// How the processes of one solve share their work. The computing never knows how many there are:
// each owns some strips, and asks here for the matching bands, which cross everybody's strips.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/table/table_writer.hpp"
#include "solver/kernel/bit_matrix.hpp"

namespace teeko {

/// The lines of one band of a matrix.
struct Band {
  std::size_t number = 0;
  std::vector<const Line*> by_strip;
};

/// As it stands, this is the exchange of a process that works alone. Every process must make the
/// same calls in the same order.
class Exchange {
 public:
  virtual ~Exchange() = default;

  virtual std::size_t process() const { return 0; }
  virtual std::size_t process_count() const { return 1; }
  virtual std::size_t processes_on_this_machine() const { return 1; }

  StripRange strips_of(std::size_t owner, std::size_t strips) const {
    return {strips * owner / process_count(), strips * (owner + 1) / process_count()};
  }

  /// Calls `visit`, on all threads, for the bands that have the numbers of this process's strips.
  virtual void for_each_band(const BitMatrix& matrix,
                             const std::function<void(const Band&)>& visit);

  /// The same for the bands of a log. `own_part(band, bytes)` adds what this process has of a band,
  /// and `visit(band, bytes)` gets the parts of all.
  using LogPart = std::function<void(std::size_t, std::string&)>;
  using LogVisit = std::function<void(std::size_t, std::string_view)>;
  virtual void for_each_log_band(std::size_t bands, const LogPart& own_part, const LogVisit& visit);

  /// Each number becomes the greatest that any process has in its place.
  virtual void take_greatest(std::span<std::int16_t> /*numbers*/) {}

  /// Hands everybody's blocks, in the order of the processes, to the sink of process 0.
  virtual void collect(const std::vector<std::string>& blocks, const ByteSink& sink);

  /// Throws InputError on every process unless all have the same lines in `terms`. It must be their
  /// first call.
  virtual void require_agreement(const std::string& /*terms*/) {}

  bool any(bool mine) {
    std::int16_t flag = mine ? 1 : 0;
    take_greatest({&flag, 1});
    return flag != 0;
  }
};

}  // namespace teeko
