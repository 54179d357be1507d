#include "tools/report/json.hpp"

#include "core/game/notation.hpp"
#include "core/game/variants.hpp"

namespace teeko {

Json object_with_room() {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(12);
  return object;
}

Json object_naming(const Rules& rules, const std::string& label) {
  Json object = object_with_room();
  object["variant"] = rules.variant;
  object["rules"] = label;
  return object;
}

Json object_naming(const Rules& rules) { return object_naming(rules, rules_label(rules)); }

void add_value(Json& object, const Rules& rules, Value value) {
  object["result"] = name(value.result);
  object["plies"] = value.decided() ? Json(value.plies) : Json();
  if (rules.scored()) object["points"] = value.points;
}

Json value_json(const Rules& rules, Value value) {
  Json object = object_with_room();
  add_value(object, rules, value);
  return object;
}

const char* side_json(Side side) { return side == Side::black ? "black" : "white"; }

Json figure_json(Board board, const Figure& figure) {
  return {{"kind", figure.kind}, {"cells", cell_names(board, figure.cells)}};
}

Json options_json(const Rules& rules) {
  Json options = Json::object();
  for (const auto& [option, value] : all_settings(rules)) options[option] = value;
  return options;
}

Json variants_json() {
  Json named = Json::array();
  Json forms = Json::array();
  for (const Variant& variant : variants()) {
    const Rules rules = parse_rules(variant.name);
    (variant.drop_form ? forms : named)
        .push_back({{"name", variant.name},
                    {"about", variant.about},
                    {"figures", Game(rules).figures().size()},
                    {"options", options_json(rules)}});
  }
  Json options = Json::array();
  for (const RuleOption& option : rule_options()) {
    options.push_back(
        {{"name", option.name}, {"values", option.values}, {"meaning", option.meaning}});
  }
  return {{"variants", named}, {"forms", forms}, {"options", options}};
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace teeko
