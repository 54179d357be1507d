#include "core/notation/csv.hpp"

#include "core/support/text.hpp"

namespace teeko {

// Boost's escaped_list_separator would do, but it drops the doubled quotes that spreadsheets write.
std::vector<std::string> csv_fields(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c == '"' && quoted && line.substr(i).starts_with("\"\"")) {
      fields.back() += line[i++];
    } else if (c == '"' && (quoted || trim(fields.back()).empty())) {
      quoted = !quoted;
    } else if (c == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  return fields;
}

bool csv_continues(std::string_view text, char separator, bool starts_quoted) {
  if (text.find('"') == std::string_view::npos) return starts_quoted;
  // One more separator makes an empty field, unless it falls inside quotes.
  return !csv_fields((starts_quoted ? "\"" : "") + std::string(text) + separator, separator)
              .back()
              .empty();
}

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (trim(field).find_first_of("=+-@") == 0) field.insert(0, "'");
  if (field.find_first_of(",;\"") == std::string::npos) return field;
  std::string wrapped = "\"";
  for (const char c : field) wrapped.append(c == '"' ? 2 : 1, c);
  return wrapped + '"';
}

}  // namespace teeko
