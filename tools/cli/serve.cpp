#include "tools/cli/companion.hpp"

namespace teeko {

Command serve_command() {
  return {"serve",
          "",
          "serve the explorer and the HTTP API",
          {{"host", "ADDRESS", "where to listen (default 127.0.0.1, this machine only)"},
           {"port", "N", "the port (default 8455; 0 picks a free one)"}},
          {"serve", "serve --port 8080"},
          [](const Call& call) {
            if (companion_parts().serve == nullptr) hand_over("teeko-serve", call);
            return companion_parts().serve(call);
          }};
}

}  // namespace teeko
