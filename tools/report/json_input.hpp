#pragma once

#include <string_view>

#include "tools/report/json.hpp"

namespace teeko {

/// Reads users' JSON, which may have comments. Refuses a key that is given twice, and what is
/// deeper or wider than any that teeko takes.
Json parse_json(std::string_view text);

}  // namespace teeko
