#pragma once

#include "solver/survey/selection.hpp"
#include "tools/api/request.hpp"

namespace teeko {

Parameters selection_parameters();
Selection selection_of(const Request& request);

}  // namespace teeko
