#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace teeko {

/// People type cells such as `"Best" reply`, which only `loose` takes, quotes and all.
enum class Quoting { loose, strict };

/// The fields of one record. A field may be in double quotes, with "" for a quote inside it.
/// Nothing if the text stops inside quotes.
std::optional<std::vector<std::string>> csv_fields(std::string_view record, char separator,
                                                   Quoting quoting = Quoting::loose);

}  // namespace teeko
