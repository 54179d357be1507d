#include "solver/kernel/merit_rows.hpp"

#include <algorithm>

#include "core/platform/parallel.hpp"
#include "core/table/format.hpp"

namespace teeko {

MeritLayer::MeritLayer(const LayerIndex& index)
    : index_(&index),
      width_(index.column_classes().count()),
      merits_(index.rows().count() * width_) {
  std::ranges::fill(flat(all()), Merit::none);
}

RowFlattener::RowFlattener(const LayerIndex& index)
    : index_(index), lane_of_rank_(choose(index.board().cell_count(), index.column_set_size())) {
  for (std::size_t rank = 0; rank < lane_of_rank_.size(); ++rank) {
    const Link set(index.column_classes().member_at(rank));
    lane_of_rank_[rank] = set.target() * kSymmetries + set.symmetry();
  }
}

[[gnu::flatten]] void RowFlattener::flatten(std::size_t row, std::span<Merits> merits,
                                            Distance* entries) const {
  // Two loops, so that the second one vectorises.
  const Merit* const lanes = flat(merits).data();
  const std::uint32_t* const lane_of_rank = lane_of_rank_.data();
  index_.for_each_column_rank(row, [=](std::size_t column, std::size_t rank) {
    entries[column] = Distance::from_code(number(lanes[lane_of_rank[rank]]));
  });
  const Merit most_kept = index_.pieces() == kAllPieces ? Merit::draw : Merit::top;
  for (std::uint16_t& code : codes_of(std::span(entries, index_.row_length()))) {
    const Merit merit = merit_numbered(code);
    code = code_of(std::min(merit, most_kept));
  }
}

std::vector<std::string> pack_layer(MeritLayer& layer, int compression) {
  const LayerIndex& index = layer.index();
  const BlockLayout layout(index);
  const RowFlattener flattener(index);
  std::vector<std::string> blocks(layout.block_count());
  parallel_for(blocks.size(), [&](std::size_t block) {
    const BlockRows rows = layout.rows_of(block);
    std::vector<Distance> entries(rows.count * index.row_length());
    for (std::size_t i = 0; i < rows.count; ++i) {
      flattener.flatten(rows.first + i, layer.row(rows.first + i),
                        &entries[i * index.row_length()]);
    }
    blocks[block] = pack_block(entries, compression);
  });
  return blocks;
}

}  // namespace teeko
