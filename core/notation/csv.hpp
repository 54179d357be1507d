#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teeko {

/// The fields of one line. A field may be in double quotes, with "" for a quote inside it.
std::vector<std::string> csv_fields(std::string_view line, char separator);

/// Whether `text` stops inside a quoted field, which then goes on in the next line.
bool csv_continues(std::string_view text, char separator, bool starts_quoted);

/// Text as one field, which a spreadsheet shows as text and never runs as a formula.
std::string csv_text(std::string_view text);

}  // namespace teeko
