#include "tools/report/csv.hpp"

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
