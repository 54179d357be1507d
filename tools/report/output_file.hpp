#pragma once

#include <filesystem>
#include <string_view>

namespace teeko {

/// Refuses `path` if its extension promises another format than `writer` puts there. `format` is
/// the usual extension, such as "svg". A name with none, or an unknown one, promises nothing.
///
/// Throws std::system_error if the file could not be written, so that this costs no work.
void check_output(const std::filesystem::path& path, std::string_view format,
                  std::string_view writer);

/// Makes the folder, and throws likewise.
void check_output_folder(const std::filesystem::path& folder);

}  // namespace teeko
