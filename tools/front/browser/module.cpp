// The API as a WebAssembly module with one function. Requests, answers and the host's messages are
// JSON. A text that JavaScript hands in comes from `malloc`, and is freed here.
#include <cstdlib>
#include <memory>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/front/browser/host.hpp"
#include "tools/front/browser/own_routes.hpp"

namespace teeko {
namespace {

using Host = char* (*)(const char* message);

/// Enough for the blocks of one goal, and too little for a table to unpack itself whole.
constexpr std::uint64_t kCacheBytes = 12'000'000;
constexpr std::size_t kKeptGoals = 6;  ///< Torneo and one other game

Host current_host = nullptr;

Json taken_json(char* text) {
  const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
  return Json::parse(owned.get());
}

TableStore store_in_memory() {
  SolveOptions options;
  options.progress.status = [](const Note& status) { ask_host({{"status", note_json(status)}}); };
  return TableStore::without_folder(options, kCacheBytes);
}

Route route_for(const std::string& name) {
  std::vector<Route> all = own_routes();
  all.insert(all.end(), routes().begin(), routes().end());
  const auto route = std::ranges::find(all, name, &Route::name);
  if (route == all.end()) refuse_as("bad_request", "there is no route {}", excerpt(name));
  return *route;
}

Json answer_to(const Json& asked) {
  static Workshop workshop(store_in_memory(), Workshop::Serves::owner, kKeptGoals);
  const Route route = route_for(asked.at("route").get<std::string>());
  const std::string body = asked.value("body", "");
  if (body.size() > kLargestBody) throw InputError(body_too_large(), {"too_large"});
  std::multimap<std::string, std::string> parameters;
  for (const auto& [name, value] : asked.at("parameters").items())
    parameters.emplace(name, value.get<std::string>());
  Request request = route.request(parameters);
  request.set_body(body);
  return route.respond(std::move(request), workshop);
}

}  // namespace

Json ask_host(const Json& message) { return taken_json(current_host(json_text(message).c_str())); }

/// Takes a `route`, its `parameters` and any `body`. It gives `ok` and the `answer`, in a text that
/// lasts until the next call.
extern "C" const char* teeko_answer(char* request, Host host) {
  static std::string reply;
  current_host = host;
  try {
    reply = json_text({{"ok", true}, {"answer", answer_to(taken_json(request))}});
  } catch (const std::exception& error) {
    const Cause cause = cause_of(error);
    const std::string message =
        cause.code == "no_table" ? "this game is too large for a browser" : error.what();
    reply = json_text({{"ok", false}, {"answer", error_json(message, cause)}});
  }
  return reply.c_str();
}

}  // namespace teeko
