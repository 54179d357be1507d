// The second half of reading a board: what its tokens mean.
#pragma once

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/position.hpp"
#include "core/support/error.hpp"

namespace teeko {

/// The side that a token in lower case stands for.
std::optional<Side> side_of_token(std::string_view token);

/// The cells of a board as tokens, top row first. The text that they come from must outlive it.
class CellGrid {
 public:
  /// A digit within a word is a run of empty cells, unless the board is one `of_numbers`.
  explicit CellGrid(bool of_numbers) : of_numbers_(of_numbers) {
    tokens_.reserve(kMostCells);
    row_ends_.reserve(kLargestBoard);
  }

  /// What stands by itself between separators or in a list. It may be blank.
  void add_item(std::string_view item);

  /// One token, or several letters and digits that are one each.
  void add_word(std::string_view word);

  void end_row() { row_ends_.push_back(tokens_.size()); }
  int cells_in_row() const {
    return static_cast<int>(tokens_.size() - (row_ends_.empty() ? 0 : row_ends_.back()));
  }

  /// Whether its digits are pieces, which a grid that was read with runs can tell too.
  bool seems_of_numbers() const;

  /// By side. One row may hold the whole board. Throws InputError with the place and the cause.
  std::array<CellSet, 2> pieces(Board board) const;

  /// The side must have a piece.
  std::string_view symbol_of(Side side) const {
    return *std::ranges::find(tokens_, side, side_of_token);
  }

  bool upside_down = false;  ///< the first row is rank 1
  bool mirrored = false;     ///< the files run from right to left

 private:
  /// A word that stands for several tokens.
  struct Word {
    std::string_view text;
    std::size_t start;
    std::size_t end;
  };

  std::string place_of(Board board, std::size_t token) const;
  InputError bad_symbol(Board board, std::size_t token, std::string_view symbol) const;
  std::vector<Word> words_meant_as_cells(std::size_t cells_in_row) const;
  void require_symbols(Board board, std::size_t cells_in_row) const;
  void require_shape(Board board) const;

  bool of_numbers_;
  int largest_run_ = 0;
  std::vector<std::string_view> tokens_;
  std::vector<std::size_t> row_ends_;
  boost::container::small_vector<Word, kLargestBoard> long_words_;
};

}  // namespace teeko
