// The first half of reading a board: cutting any layout into a grid of tokens.
#pragma once

#include <string_view>
#include <vector>

#include "tools/input/cell_grid.hpp"
#include "tools/input/diagram_text.hpp"

namespace teeko {

/// A position cut into its parts, none of them checked yet.
struct BoardText {
  CellGrid grid;
  std::string_view turn{};                 ///< the side and the clock, if they follow the board
  std::vector<std::string_view> around{};  ///< other lines, above and below a diagram
  Labels labels{};
};

/// `text` must be in lower case, with plain punctuation.
BoardText cut_board_text(Board board, std::string_view text);

}  // namespace teeko
