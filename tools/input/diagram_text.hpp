// Finds the rows of a board that is laid out on several lines, among its labels and frames.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/board.hpp"

namespace teeko {

/// Where the cells stand in a row that has blanks for the empty ones.
struct Columns {
  std::size_t first = 1;
  std::size_t pitch = 2;
};

struct Labels {
  std::string columns;  ///< such as "abcde", if they are named
  int top = 0;          ///< the same as `bottom` if the rows have no numbers
  int bottom = 0;
};

struct Diagram {
  std::vector<std::string_view> rows;  ///< without their labels
  std::vector<std::string_view> above;
  std::vector<std::string_view> below;
  Labels labels;
  bool marked = false;  ///< by labels or a frame, and so sure to be the board
  std::optional<Columns> blanks{};
};

Diagram find_diagram(Board board, std::string_view text);

}  // namespace teeko
