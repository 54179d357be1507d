#pragma once

#include <optional>
#include <string_view>

namespace teeko {

/// A file of the page that the build put into the program, by its path in the source tree.
std::optional<std::string_view> web_file(std::string_view path);

}  // namespace teeko
