#include "tools/report/csv.hpp"

#include "core/support/text.hpp"

namespace teeko {

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(0, "'");
  if (field.find_first_of(",;\"") == std::string::npos) return field;
  std::string wrapped = "\"";
  for (const char c : field) wrapped.append(c == '"' ? 2 : 1, c);
  return wrapped + '"';
}

}  // namespace teeko
