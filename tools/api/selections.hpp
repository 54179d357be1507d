#pragma once

#include "solver/survey/selection.hpp"
#include "tools/api/request.hpp"

namespace teeko {

/// From the options of `export`.
Selection selection_of(const Request& request);

}  // namespace teeko
