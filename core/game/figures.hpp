// The shapes that have names. Any other is drawn as a picture.
#pragma once

#include <string>
#include <vector>

#include "core/game/shape.hpp"

namespace teeko {

/// The shapes that go by one name, such as `square3`, or `line` for the straight and the diagonal.
struct FigureKind {
  std::string name;
  std::string family;  ///< the name of all its sizes together, such as `squares`
  std::vector<Shape> shapes;
};

/// The named kinds, with the shapes that fit on `board`, in the order in which the rules list them.
std::vector<FigureKind> named_kinds(Board board);

}  // namespace teeko
