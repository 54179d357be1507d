// The routes of the API. They know nothing of HTTP but its parameters and its body.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/server/workshop.hpp"

namespace teeko {

inline constexpr std::size_t kLargestBody = 256 << 10;

struct Parameter {
  std::string_view name;
  std::string_view meaning;
};

class ApiRequest;

struct Route {
  enum class Method { get, post };

  Method method;
  std::string_view name;  ///< after /api/v1/
  std::string_view summary;
  bool takes_rules;
  std::vector<Parameter> parameters;
  Json (*answer)(const ApiRequest&, Workshop&);

  std::string path() const { return "/api/v1/" + std::string(name); }

  /// Its own, and those for the rules if it takes them.
  std::vector<Parameter> all_parameters() const;
};

std::span<const Route> routes();

/// Refuses a parameter that the route does not take, since a misspelt rule would change the answer.
class ApiRequest {
 public:
  ApiRequest(const Route& route, const std::multimap<std::string, std::string>& parameters,
             std::string body);

  std::string text(const std::string& name, const std::string& otherwise = "") const;
  std::int64_t integer(const std::string& name, std::int64_t least, std::int64_t most,
                       std::int64_t otherwise) const;
  bool flag(const std::string& name) const;
  const std::string& body() const { return body_; }

  Rules rules() const;

  /// From `position` and `moves`.
  Position position(const Game& game) const;

 private:
  std::map<std::string, std::string> values_;
  std::string body_;
};

Json openapi_json();

}  // namespace teeko
