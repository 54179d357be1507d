// The door through which files become text. "-" is standard input, and a path that is not there is
// bad input.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "tools/front/encoding.hpp"
#include "tools/input/line_reader.hpp"

namespace teeko {

/// Each call waits for some more of the file's bytes. It gives none at the end.
std::function<std::string()> bytes_of_file(const std::filesystem::path& path);

LineReader lines_of_file(const std::filesystem::path& path, Decoder decoder);

}  // namespace teeko
