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

/// One band of each of some matrices.
class Band {
 public:
  /// `find(matrix, strip)` says where each tile is.
  template <class Find>
  Band(std::size_t number, std::size_t matrices, std::size_t strips, Find find)
      : number_(number), strips_(strips), tiles_(matrices * strips) {
    for (std::size_t i = 0; i < tiles_.size(); ++i) tiles_[i] = find(i / strips, i % strips);
  }

  std::size_t number() const { return number_; }
  std::size_t strips() const { return strips_; }
  std::size_t matrices() const { return tiles_.size() / strips_; }
  const Line* tile(std::size_t matrix, std::size_t strip) const {
    return tiles_[matrix * strips_ + strip];
  }

 private:
  std::size_t number_;
  std::size_t strips_;
  std::vector<const Line*> tiles_;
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
  virtual void for_each_band(std::span<const BitMatrix* const> matrices,
                             const std::function<void(const Band&)>& visit);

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
