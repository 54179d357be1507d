// The API: a function for each request, from named values to JSON, with no transport.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/api/workshop.hpp"
#include "tools/report/json.hpp"

namespace teeko {

inline constexpr std::size_t kLargestBody = 256 << 10;

struct Route {
  /// Only `post` takes a body.
  enum class Method { get, post };

  std::string_view name;  ///< after /api/v1/
  std::string_view summary;
  Parameters parameters{};  ///< a command of the same purpose has them as its flags
  Json (*answer)(const Request&, Workshop&);
  Method method = Method::get;
  bool takes_rules = true;
  bool only_looks_up = false;  ///< and so is quick once its table is open

  std::string path() const { return "/api/v1/" + std::string(name); }

  /// Its own, those for the notation, and those for the rules if it takes them.
  Parameters all_parameters() const;

  /// The answer, with `notes` on any part of the request that was not used.
  Json respond(Request request, Workshop& workshop) const;

  /// Refuses a parameter that it does not take, since a misspelt rule would change the answer. One
  /// that is empty counts as left out, as forms send it, unless it is a switch.
  Request request(const std::multimap<std::string, std::string>& given) const;
};

std::vector<Route> position_routes();
std::vector<Route> rules_routes();
std::vector<Route> record_routes();

/// All of those.
std::span<const Route> routes();
const Route& route_named(std::string_view name);

Json openapi_json();

/// The message for a body of more than `kLargestBody`.
std::string body_too_large();

/// Of whatever a route throws.
Cause cause_of(const std::exception& error);

}  // namespace teeko
