// The JavaScript that runs this module: tools/front/web/standalone/solver.js.
#pragma once

#include "tools/report/json.hpp"

namespace teeko {

/// Hands it a message, and waits for its reply. Only while a request is being answered.
Json ask_host(const Json& message);

}  // namespace teeko
