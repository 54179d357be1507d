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
        index_(LayerIndex::of_movement(file.game().board())),
        rows_per_block_(BlockLayout(index_).rows_per_block()) {}

  /// Only losses count, as in `Table::derive`, so that no file can make the two disagree.
  void read(std::size_t row, std::span<Distance> losses) {
    block_of(row).copy_to(losses, start_of(row));
    for (std::uint16_t& code : codes_of(losses)) code = Distance::from_code(code).if_loss().code();
  }

  /// The codes as they are stored, losses or not, if each takes one byte.
  std::optional<std::span<const std::uint8_t>> short_codes(std::size_t row) {
    const auto codes = block_of(row).short_codes();
    return codes ? codes->subspan(start_of(row), index_.row_length()) : codes;
  }

 private:
  const PlainBlock& block_of(std::size_t row) {
    if (number_ != row / rows_per_block_) {
      number_ = row / rows_per_block_;
      block_ = file_.read_block(goal_, index_.pieces(), number_);
    }
    return block_;
  }
  std::size_t start_of(std::size_t row) const {
    return row % rows_per_block_ * index_.row_length();
  }

  const TableFile& file_;
  GoalPlace goal_;
  const LayerIndex& index_;
  std::size_t rows_per_block_;
  std::size_t number_ = SIZE_MAX;  ///< of the block
  PlainBlock block_;
};

}  // namespace teeko
