// All JSON is read and written here, since each unit that does so takes seconds longer to compile.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace teeko {

using Json = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json);

/// Reads users' JSON, which may have comments. Refuses a key that is given twice, and what is
/// deeper or wider than any that teeko takes.
Json parse_json(std::string_view text);

/// The same, for a text that need not be JSON.
Json json_or_null(std::string_view text);

}  // namespace teeko
