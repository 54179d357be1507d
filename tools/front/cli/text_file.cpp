#include "tools/front/cli/text_file.hpp"

#include <memory>

#include "core/platform/file.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {

std::function<std::string()> bytes_of_file(const std::filesystem::path& path) {
  constexpr std::size_t kReadBytes = 1 << 16;
  std::error_code fault;
  if (path != "-" && !std::filesystem::exists(path, fault) && !fault)
    refuse("there is no file {}", printable(path.string()));
  if (std::filesystem::is_directory(path, fault))
    refuse("{} is a folder, not a file", printable(path.string()));
  return
      [file = std::make_shared<InputFile>(path), buffer = std::string(kReadBytes, '\0')]() mutable {
        return buffer.substr(0, file->read_some(buffer));
      };
}

LineReader lines_of_file(const std::filesystem::path& path, Decoder decoder) {
  return LineReader([next_bytes = bytes_of_file(path), decoder = std::move(decoder),
                     ended = false]() mutable -> std::optional<std::string> {
    if (ended) return std::nullopt;
    const std::string bytes = next_bytes();
    ended = bytes.empty();
    return decoder.decode(bytes, ended);
  });
}

}  // namespace teeko
