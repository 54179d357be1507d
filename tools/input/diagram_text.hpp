// Finds the rows of a board that is laid out on several lines, among its labels and frames.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace teeko {

/// Where the cells stand in a row that has blanks for the empty ones.
struct Columns {
  std::size_t first = 1;
  std::size_t pitch = 2;
};

struct Diagram {
  std::vector<std::string_view> rows;  ///< without their labels
  std::optional<Columns> blanks;
  bool marked = false;  ///< by labels or a frame, and so sure to be the board
  std::vector<std::string_view> above;
  std::vector<std::string_view> below;
};

Diagram find_diagram(int size, std::string_view text);

}  // namespace teeko
