#pragma once

#include <optional>
#include <span>

#include "core/table/table_file.hpp"

namespace teeko {

/// Reads the stored rows of one goal's movement layer for one thread, best in their order.
class LossRows {
 public:
  LossRows(const TableFile& file, GoalPlace goal)
      : file_(file),
        goal_(goal),
        rows_per_block_(
            BlockLayout(LayerIndex::of(file.game().board(), kAllPieces)).rows_per_block()) {}

  /// Only losses count, as in `Table::derive`, so that no file can make the two disagree.
  void read(std::size_t row, std::span<Distance> losses) {
    if (!block_ || number_ != row / rows_per_block_) {
      number_ = row / rows_per_block_;
      block_ = file_.read_block(goal_, kAllPieces, number_);
    }
    block_->copy_to(losses, row % rows_per_block_ * losses.size());
    for (std::uint16_t& code : codes_of(losses)) code = code % 2 == 1 ? code : 0;
  }

 private:
  const TableFile& file_;
  GoalPlace goal_;
  std::size_t rows_per_block_;
  std::size_t number_ = 0;
  std::optional<PlainBlock> block_;
};

}  // namespace teeko
