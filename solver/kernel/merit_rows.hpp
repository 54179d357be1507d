// The form in which the solver handles whole distances: a row for each class of Black's sets, and
// in it one Merits for each class of White's.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/game/value.hpp"
#include "core/index/layer_index.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// Every row of a placement layer, all illegal at first.
class MeritLayer {
 public:
  explicit MeritLayer(const LayerIndex& index);

  const LayerIndex& index() const { return *index_; }
  std::span<Merits> all() { return merits_; }
  std::span<Merits> row(std::size_t row) { return all().subspan(row * width_, width_); }

 private:
  const LayerIndex* index_;
  std::size_t width_;
  std::vector<Merits> merits_;
};

/// Puts rows of merits into the order of the perfect hash.
class RowFlattener {
 public:
  explicit RowFlattener(const LayerIndex& index);

  /// Writes `row_length` entries, as the file holds them.
  void flatten(std::size_t row, std::span<Merits> merits, Distance* entries) const;

 private:
  const LayerIndex& index_;
  std::vector<std::uint32_t> lane_of_rank_;
};

/// The blocks of the file for a placement layer.
std::vector<std::string> pack_layer(MeritLayer& layer, int compression);

}  // namespace teeko
