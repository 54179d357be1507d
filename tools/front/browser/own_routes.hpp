#pragma once

#include "tools/api/routes.hpp"

namespace teeko {

/// What a browser may ask beside the API, since it has no command line and no Python module.
std::vector<Route> own_routes();

}  // namespace teeko
