// Some runs of bytes in one file, each under a checksum. It is scratch work, not a stored format:
// one that does not check out is ignored.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/platform/atomic_file.hpp"
#include "core/platform/file.hpp"

namespace teeko {

void write_checkpoint_parts(AtomicFile& file, std::uint64_t key,
                            std::span<const std::string_view> parts);

class CheckpointReader {
 public:
  /// Nothing if there is no such file.
  static std::unique_ptr<CheckpointReader> open(const std::filesystem::path& path,
                                                std::uint64_t key);
  CheckpointReader(const std::filesystem::path& path, std::uint64_t key)
      : file_(path), chain_(key) {}

  /// Nothing unless the next part is whole.
  std::optional<std::string> read();

 private:
  bool fill(std::uint64_t offset, std::span<char> bytes) const;
  std::optional<std::uint64_t> head_field(std::size_t place) const;

  InputFile file_;
  std::uint64_t chain_;  ///< each checksum seeds the next, so parts cannot change places
  std::uint64_t offset_ = 0;
};

}  // namespace teeko
