#pragma once

#include <filesystem>
#include <string_view>

namespace teeko {

/// Throws InputError if the extension of `path` promises another format than `writer` puts there.
/// `format` is the usual extension, such as "svg". A name with none, or an unknown one, promises
/// nothing.
void require_fitting_name(const std::filesystem::path& path, std::string_view format,
                          std::string_view writer);

}  // namespace teeko
