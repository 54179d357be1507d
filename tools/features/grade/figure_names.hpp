// Figures as a student would name them.
#pragma once

#include <string>

#include "core/game/game.hpp"

namespace teeko {

/// A figure as a program would look for it. Each direction of a line has code of its own.
struct FigureName {
  Shape shape;
  std::string name;    ///< for programs, such as "row", "rising diagonal" or "square2"
  std::string spoken;  ///< for people, such as "row" or "2x2 square"

  auto operator<=>(const FigureName&) const = default;
};

FigureName figure_name(const Rules& rules, const Figure& figure);

/// Such as "a line or a 3x3 diamond with an empty centre".
std::string spoken_figures(const Rules& rules);

}  // namespace teeko
