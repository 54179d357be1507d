#include "tools/report/csv.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(0, "'");
  if (field.find_first_of(",;\"") == std::string::npos) return field;
  std::string wrapped = "\"";
  for (const char c : field) wrapped.append(c == '"' ? 2 : 1, c);
  return wrapped + '"';
}

std::string csv_of_objects(const Json& objects) {
  std::vector<std::string> lines(objects.size() + 1);
  for (const auto& column : objects.front().items()) {
    lines.front() += column.key() + ',';
    for (std::size_t row = 0; row < objects.size(); ++row) {
      const Json& field = objects[row].at(column.key());
      if (!field.is_null())
        lines[row + 1] += field.is_string() ? csv_text(field.get<std::string>()) : field.dump();
      lines[row + 1] += ',';
    }
  }
  for (std::string& line : lines) line.back() = '\n';
  return join(lines, "");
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
