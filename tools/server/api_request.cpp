#include "core/game/parse_move.hpp"
#include "core/game/parse_position.hpp"
#include "core/game/variants.hpp"
#include "core/support/text.hpp"
#include "tools/server/api.hpp"

namespace teeko {
namespace {

std::vector<Parameter> rule_parameters() {
  std::vector<Parameter> parameters{{"variant", "a preset of the rule options (default base)"}};
  for (const RuleOption& option : rule_options())
    parameters.push_back({option.name, option.meaning});
  return parameters;
}

}  // namespace

std::vector<Parameter> Route::all_parameters() const {
  std::vector<Parameter> all = takes_rules ? rule_parameters() : std::vector<Parameter>{};
  all.insert(all.begin(), parameters.begin(), parameters.end());
  return all;
}

ApiRequest::ApiRequest(const Route& route,
                       const std::multimap<std::string, std::string>& parameters, std::string body)
    : body_(std::move(body)) {
  const auto known = route.all_parameters();
  for (const auto& [name, value] : parameters) {
    if (std::ranges::count(known, name, &Parameter::name) == 0)
      refuse("{} is not a parameter of {}", excerpt(name), route.path());
    if (!values_.emplace(name, value).second) refuse("{} is given more than once", name);
  }
}

std::string ApiRequest::text(const std::string& name, const std::string& otherwise) const {
  const auto found = values_.find(name);
  return found == values_.end() || found->second.empty() ? otherwise : found->second;
}

std::int64_t ApiRequest::integer(const std::string& name, std::int64_t least, std::int64_t most,
                                 std::int64_t otherwise) const {
  return text(name).empty() ? otherwise : parse_integer(text(name), least, most, name);
}

bool ApiRequest::flag(const std::string& name) const {
  if (!values_.contains(name)) return false;
  const std::string value = lower(text(name, "true"));
  if (value != "true" && value != "1" && value != "false" && value != "0")
    refuse("{} must be true or false", name);
  return value == "true" || value == "1";
}

Rules ApiRequest::rules() const {
  Settings settings;
  for (const Parameter& parameter : rule_parameters()) {
    if (std::string value = text(std::string(parameter.name)); !value.empty())
      settings.emplace_back(parameter.name, value);
  }
  return make_rules(settings);
}

Position ApiRequest::position(const Game& game) const {
  const Position start =
      text("position").empty() ? Position{} : parse_position(game, text("position"));
  return after_moves(start, parse_moves(game, start, text("moves")));
}

}  // namespace teeko
