#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text/notation.hpp"
#include "solver/play/answer.hpp"

namespace teeko {

struct SheetDiagram {
  Position position;
  std::string caption;
  std::optional<Move> marked{};      ///< its cells are coloured
  std::vector<RankedMove> valued{};  ///< each is written where it leads, with a star if it is best
  std::vector<Move> line{};          ///< drawn over the position
  CellSet figure{};                  ///< in which the line ends; its cells are coloured
};

/// A page of positions.
struct DiagramSheet {
  std::string title;
  std::string note;
  std::size_t columns = 3;
  double board_side = 225;
  bool scored = false;
  std::string footer{};  ///< it may take several lines

  std::string svg(Board board, const std::vector<SheetDiagram>& diagrams, Notation notation) const;
};

}  // namespace teeko
