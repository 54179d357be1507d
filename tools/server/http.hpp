#pragma once

#include "tools/api/workshop.hpp"
#include "tools/server/bounded_server.hpp"

namespace teeko {

bool is_loopback(std::string_view host);

/// Puts the page and the API on `server`. On loopback it answers only to loopback names, so that no
/// web site can reach it by pointing a name of its own there.
void add_handlers(BoundedServer& server, Workshop& workshop, bool loopback);

}  // namespace teeko
