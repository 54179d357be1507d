#pragma once

#include <functional>
#include <string>

#include "tools/api/workshop.hpp"

namespace teeko {

/// Serves the site until SIGINT or SIGTERM, and then answers the requests that have begun. A second
/// signal ends the process at once. `listening` is told the port, which the system picks if `port`
/// is 0.
void serve_site(Workshop& workshop, const std::string& host, int port,
                const std::function<void(int)>& listening);

}  // namespace teeko
