#pragma once

#include <filesystem>
#include <string_view>

#include "core/support/progress.hpp"

namespace teeko {

/// Objects if the extension of `path` promises another format than `writer` puts there. `format` is
/// the usual extension, such as "svg". A name with none, or an unknown one, promises nothing.
///
/// A picture is refused, since no viewer would open it. Data and records get a `note` only, since
/// programs read them back under any name.
void check_output_name(const std::filesystem::path& path, std::string_view format,
                       std::string_view writer, const Notes& note);

}  // namespace teeko
