// The first half of reading a position: finding its rows in any of the layouts that people use.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/board.hpp"

namespace teeko {

/// A position cut into its parts, none of them checked yet.
struct BoardText {
  std::vector<std::string> rows;  ///< top rank first, or one run of all the cells; no spaces
  std::string tail;               ///< the side and the clock
};

/// `text` must be in lower case, with plain punctuation.
BoardText cut_board_text(Board board, std::string_view text);

}  // namespace teeko
