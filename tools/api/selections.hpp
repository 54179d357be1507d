#pragma once

#include "tools/api/request.hpp"
#include "tools/export/selection.hpp"

namespace teeko {

/// From the options of `export`.
Selection selection_of(const Request& request);

}  // namespace teeko
