#pragma once

#include <string>
#include <string_view>

namespace teeko {

/// Text as one field, which a spreadsheet shows as text and never runs as a formula.
std::string csv_text(std::string_view text);

}  // namespace teeko
