// Which positions a request asks for.
#pragma once

#include "solver/survey/selection.hpp"
#include "tools/api/request.hpp"
#include "tools/features/find/find.hpp"

namespace teeko {

/// What `find`, `diff` and `export` may all ask of a position.
Parameters condition_parameters();

/// Those, and how many positions to show.
Parameters diff_parameters();
Parameters find_parameters();
Search search_of(const Request& request, const Rules& rules, Notation notation);

/// The conditions, a split, and how to draw among the positions.
Parameters selection_parameters();
Selection selection_of(const Request& request, const Rules& rules, Notation notation);

}  // namespace teeko
