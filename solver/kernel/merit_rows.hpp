// The form in which the solver handles whole distances: a row for each class of one side's sets,
// and in it a number for each class of the other side's under each symmetry.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/game/value.hpp"
#include "core/index/layer_index.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// The merits of a placement layer, all illegal at first.
class MeritLayer {
 public:
  MeritLayer(std::size_t rows, std::size_t columns);

  std::size_t rows() const { return merits_.size() / columns_; }
  std::span<Merits> all() { return merits_; }
  std::span<const Merits> row(std::size_t row) const {
    return std::span(merits_).subspan(row * columns_, columns_);
  }

  /// Takes a row of the layer in which the other side's sets are the rows.
  void set_column(std::size_t column, std::span<const Merits> merits);
  MeritLayer transposed() const;

 private:
  std::size_t columns_;
  std::vector<Merits> merits_;
};

/// Puts rows into the order of the perfect hash.
class RowFlattener {
 public:
  RowFlattener(const LayerIndex& index, std::size_t per_class);

  /// `codes` has `per_class` for each class, by symmetry. Writes `row_length` entries.
  void flatten(std::size_t row, const std::uint16_t* codes, Distance* entries) const;

 private:
  const LayerIndex& index_;
  std::vector<std::uint32_t> lane_of_rank_;
};

/// The blocks of the file for a placement layer whose rows are those of `index`.
std::vector<std::string> pack_layer(const LayerIndex& index, const MeritLayer& layer,
                                    int compression);

}  // namespace teeko
