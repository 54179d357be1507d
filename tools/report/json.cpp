#include "tools/report/json.hpp"

#include <nlohmann/json.hpp>

#include "core/text/figure_text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"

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

void add_version(Json& object) { object["version"] = TEEKO_VERSION; }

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

void add_notation(Json& object, Notation notation) {
  if (notation.cells != CellNames::teeko) object["notation"] = name(notation.cells);
}

const char* side_json(Side side) { return side == Side::black ? "black" : "white"; }

Json figure_json(const Rules& rules, const Figure& figure, Notation notation) {
  Json object = {{"kind", kind_name(rules, figure.shape)},
                 {"cells", cell_names(rules.board, figure.cells, notation)}};
  if (figure.shape.hollow()) object["holes"] = cell_names(rules.board, figure.holes, notation);
  return object;
}

Json error_json(const std::string& message, const Cause& cause) {
  Json object = {{"error", message}, {"code", cause.code}, {"parameters", cause.parameters}};
  if (cause.line != 0) object["input_line"] = cause.line;
  if (cause.move != 0) object["move"] = cause.move;
  if (!cause.option.empty()) object["option"] = cause.option;
  return object;
}

Json note_json(const Note& note) {
  const auto coded = [](const Cause& cause) {
    return Json{{"code", cause.code}, {"parameters", cause.parameters}};
  };
  Json object = coded(note.cause);
  if (note.cause.code == "other") object["parameters"].push_back(note.text);
  if (note.because) object["because"] = coded(*note.because);
  return object;
}

void add_note(Json& object, const Note& note) {
  object["notes"].push_back(note.text);
  object["note_codes"].push_back(note_json(note));
}

Json options_json(const Rules& rules) {
  Json options = Json::object();
  for (const auto& [option, value] : all_settings(rules)) options[option] = value;
  return options;
}

}  // namespace teeko
