#include <nlohmann/json.hpp>

#include "core/support/embedded.hpp"
#include "tools/api/routes.hpp"

namespace teeko {
namespace {

Json response_json(std::string_view description, const Json& schema) {
  return {{"description", description}, {"content", {{"application/json", {{"schema", schema}}}}}};
}

Json schema_named(const std::string& name) { return {{"$ref", "#/components/schemas/" + name}}; }

Json operation_json(const Route& route, const Json& schemas) {
  const std::string name(route.name);
  Json operation = {
      {"operationId", name}, {"summary", route.summary}, {"parameters", Json::array()}};
  for (const Parameter& parameter : route.all_parameters()) {
    operation["parameters"].push_back(
        {{"name", parameter.name},
         {"in", "query"},
         {"description", parameter.meaning + (parameter.value.empty() ? " (true or false)" : "")},
         {"schema", {{"type", "string"}}}});
  }
  if (route.method == Route::Method::post) {
    operation["requestBody"] = {
        {"required", true},
        {"content",
         {{"text/plain", {{"schema", {{"type", "string"}, {"maxLength", kLargestBody}}}}}}}};
  }
  operation["responses"] = {
      {"200", response_json("The answer.", schemas.contains(name) ? schema_named(name)
                                                                  : Json{{"type", "object"}})},
      {"400",
       response_json("Bad input, or a large board that has no table.", schema_named("error"))},
      {"503", response_json("Too many solves are running; try again.", schema_named("error"))},
      {"default",
       response_json("A request past a limit, or a damaged table.", schema_named("error"))}};
  return operation;
}

}  // namespace

Json openapi_json() {
  const Json schemas = parse_json(embedded_file("data/api-schemas.json").value());
  Json paths;
  for (const Route& route : routes()) {
    paths[route.path()][route.method == Route::Method::get ? "get" : "post"] =
        operation_json(route, schemas);
  }
  return {{"openapi", "3.0.3"},
          {"info",
           {{"title", "teeko"},
            {"version", TEEKO_VERSION},
            {"description", "Exact values for the board game Teeko."}}},
          {"paths", paths},
          {"components", {{"schemas", schemas}}}};
}

}  // namespace teeko
