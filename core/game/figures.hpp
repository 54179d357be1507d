// The shapes that end a game. A new shape is one more entry in `figure_kinds`.
#pragma once

#include <string>
#include <vector>

#include "core/game/board.hpp"

namespace teeko {

/// One named shape, such as `square3`, and every place where it fits.
struct FigureKind {
  std::string name;
  std::string family;  ///< the name of all its sizes together, such as `squares`
  std::vector<CellSet> places;
};

/// Every kind that fits on `board`, in the order in which the rules list them.
const std::vector<FigureKind>& figure_kinds(Board board);

/// The kinds on `board` that are called by one of `names`, as a kind or as a family.
std::vector<const FigureKind*> figure_kinds_named(Board board,
                                                  const std::vector<std::string>& names);

}  // namespace teeko
