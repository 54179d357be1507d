#pragma once

#include <string_view>

#include "core/text/notation.hpp"
#include "solver/survey/conditions.hpp"

namespace teeko {

/// Reads the rows of a board, the top one first, in which `?` is any cell. Throws InputError.
BoardPattern parse_pattern(Board board, std::string_view text, Notation notation);

}  // namespace teeko
