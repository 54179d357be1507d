#include "tools/report/csv.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {
namespace {

const Json* field_at(const Json& object, std::string_view path) {
  const Json* field = &object;
  for (const auto name : split(path, "/")) {
    const auto found = field->find(name);
    if (found == field->end()) return nullptr;
    field = &*found;
  }
  return field;
}

std::string words_of_field(const Json& field) {
  if (!field.is_array()) return field.is_string() ? field.get<std::string>() : json_text(field);
  std::vector<std::string> words;
  for (const Json& item : field) words.push_back(words_of_field(item));
  return join(words, " ");
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).substr(0, 1).find_first_of("=+-@") == 0) field.insert(0, "'");
  if (std::ranges::none_of(field, [](char c) { return c == ',' || c == ';' || c == '"'; }))
    return field;
  std::string wrapped = "\"";
  for (const char c : field) wrapped.append(c == '"' ? 2 : 1, c);
  return wrapped + '"';
}

std::string csv_heading(std::string_view columns) {
  std::string header(columns);
  std::ranges::replace(header, '/', '_');
  return header + '\n';
}

std::string csv_row(const Json& row, const Json& whole, std::string_view columns) {
  std::string line;
  for (const auto column : split(columns, ",")) {
    const Json* field = field_at(row, column);
    if (field == nullptr) field = field_at(whole, column);
    if (field != nullptr && !field->is_null())
      line += field->is_number() ? json_text(*field) : csv_text(words_of_field(*field));
    line += ',';
  }
  line.back() = '\n';
  return line;
}

std::string csv_rows(const Json& whole, const char* list, std::string_view columns) {
  std::string text;
  for (const Json& row : whole.at(list)) text += csv_row(row, whole, columns);
  return text;
}

std::string csv_of_objects(const Json& objects) {
  std::vector<std::string> names;
  for (const auto& column : objects.front().items()) names.push_back(column.key());
  const std::string columns = join(names, ",");
  return csv_heading(columns) + csv_rows({{"rows", objects}}, "rows", columns);
}

std::string labels_csv_header(const Rules& rules) {
  return fmt::format("position,result,plies,{}best_moves,rules\n", rules.scored() ? "points," : "");
}

void append_labels_csv(const Solution& solution, const LabelledPosition& row, std::string& output,
                       Notation notation) {
  const auto& [position, value, best_moves] = row;
  const auto add = [&](std::string_view field, char end = ',') { output.append(field) += end; };
  add(format_position(solution.board(), position));
  add(name(value.result));
  add(value.decided() ? std::to_string(value.plies) : "");
  if (solution.rules().scored()) add(std::to_string(value.points));
  add(csv_text(join(move_names(solution.board(), best_moves, notation), " ")));
  add(csv_text(solution.label()), '\n');
}

}  // namespace teeko
