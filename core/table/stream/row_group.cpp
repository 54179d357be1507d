#include "core/table/stream/row_group.hpp"

namespace teeko {

ColumnMasks::ColumnMasks(const LayerIndex& index)
    : index_(index),
      all_(choose(index.board().cell_count(), index.column_set_size()) / kRanksAtOnce + 1),
      holding_(all_.size() * kMostCells) {
  for_each_subset(index.board().cells(), index.column_set_size(),
                  [&](CellSet set, std::size_t rank) {
                    const auto mark = [&](RankMask& mask) {
                      mask[rank % kRanksAtOnce / 64] |= std::uint64_t{1} << rank % 64;
                    };
                    mark(all_[rank / kRanksAtOnce]);
                    for (const Cell cell : set)
                      mark(holding_[rank / kRanksAtOnce * kMostCells + number(cell)]);
                  });
}

}  // namespace teeko
