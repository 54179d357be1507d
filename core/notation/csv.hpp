#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace teeko {

/// The fields of one record. A field may be in double quotes, with "" for a quote inside it.
/// Nothing if the text stops inside quotes, or if more than spaces follow a closing one.
std::optional<std::vector<std::string>> csv_fields(std::string_view record, char separator);

/// Text as one field, which a spreadsheet shows as text and never runs as a formula.
std::string csv_text(std::string_view text);

}  // namespace teeko
