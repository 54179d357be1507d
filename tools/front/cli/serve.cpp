#include "tools/front/cli/call.hpp"
#include "tools/front/cli/companion.hpp"

namespace teeko {
namespace {

/// The server takes its options as names and values in turn.
ExitStatus run_serve(const Call& call) {
  if (!call.rule_settings().empty()) refuse("serve takes no rules: each request names its own");
  for (const char* flag : {"notation", "swap-colours", "encoding"}) {
    if (call.has(flag)) refuse("serve takes no --{}: each request names its own", flag);
  }
  std::vector<std::string> words;
  for (const auto& [name, value] : call.values()) words.insert(words.end(), {name, value});
  hand_over("teeko-serve", words);
}

}  // namespace

Command serve_command() {
  return {"serve",
          "",
          "serve the explorer and the HTTP API",
          {{"host", "ADDRESS", "where to listen (default 127.0.0.1, this machine only)"},
           {"port", "N", "the port (default 8455; 0 picks a free one)"}},
          {"serve", "serve --port 8080"},
          run_serve};
}

}  // namespace teeko
