#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game/position.hpp"
#include "core/text/notation.hpp"

namespace teeko {

struct SheetDiagram {
  Position position;
  std::string caption;
  std::optional<Move> marked{};  ///< its cells are coloured
};

/// A page of positions.
struct DiagramSheet {
  std::string title;
  std::string note;
  std::size_t columns = 3;
  double board_side = 225;

  std::string svg(Board board, const std::vector<SheetDiagram>& diagrams, Notation notation) const;
};

}  // namespace teeko
