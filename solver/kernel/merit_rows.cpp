#include "solver/kernel/merit_rows.hpp"

#include <algorithm>

#include "core/platform/parallel.hpp"
#include "core/table/format.hpp"

namespace teeko {

MeritLayer::MeritLayer(std::size_t rows, std::size_t columns)
    : columns_(columns), merits_(rows * columns) {
  std::ranges::fill(flat(all()), Merit::none);
}

// (a, g·b) is symmetric to (g⁻¹·a, b).
void MeritLayer::set_column(std::size_t column, std::span<const Merits> merits) {
  for (std::size_t row = 0; row < merits.size(); ++row) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      merits_[row * columns_ + column].by_symmetry[inverse(symmetry)] =
          merits[row].by_symmetry[symmetry];
    }
  }
}

MeritLayer MeritLayer::transposed() const {
  MeritLayer other(columns_, rows());
  for (std::size_t number = 0; number < rows(); ++number) other.set_column(number, row(number));
  return other;
}

RowFlattener::RowFlattener(const LayerIndex& index, std::size_t per_class)
    : index_(index), lane_of_rank_(choose(index.board().cell_count(), index.column_set_size())) {
  for (std::size_t rank = 0; rank < lane_of_rank_.size(); ++rank) {
    const Link set(index.column_classes().member_at(rank));
    lane_of_rank_[rank] = set.target() * per_class + set.symmetry();
  }
}

void RowFlattener::flatten(std::size_t row, const std::uint16_t* codes, Distance* entries) const {
  const std::uint32_t* const lane_of_rank = lane_of_rank_.data();
  index_.for_each_column_rank(row, [=](std::size_t column, std::size_t rank) {
    entries[column] = Distance::from_code(codes[lane_of_rank[rank]]);
  });
}

std::vector<std::string> pack_layer(const LayerIndex& index, const MeritLayer& layer,
                                    int compression) {
  const BlockLayout layout(index);
  const RowFlattener flattener(index, kSymmetries);
  std::vector<std::string> blocks(layout.block_count());
  parallel_for(blocks.size(), [&](std::size_t block) {
    const BlockRows rows = layout.rows_of(block);
    std::vector<Distance> entries(rows.count * index.row_length());
    std::vector<std::uint16_t> codes(index.column_classes().count() * kSymmetries);
    for (std::size_t i = 0; i < rows.count; ++i) {
      std::ranges::transform(flat(layer.row(rows.first + i)), codes.begin(),
                             [](Merit merit) { return code_of(merit); });
      flattener.flatten(rows.first + i, codes.data(), &entries[i * index.row_length()]);
    }
    blocks[block] = pack_block(entries, compression);
  });
  return blocks;
}

}  // namespace teeko
