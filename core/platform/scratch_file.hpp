#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace teeko {

/// A file that one process works in, and that goes when the work ends unless it is kept. Reading
/// and writing are safe across threads. Every fault is a std::system_error that names the path.
class ScratchFile {
 public:
  /// Opens `path` with what it holds, or makes it. The caller must know that nobody else uses it. A
  /// path that ends in a slash gives an empty file with no name, in that folder.
  explicit ScratchFile(std::filesystem::path path);
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  void write_at(std::uint64_t offset, std::string_view bytes) const;

  /// False if the file ends first.
  bool read_at(std::uint64_t offset, std::span<char> bytes) const;

  void truncate(std::uint64_t size) const;

  /// Puts what was written on the disk, and leaves it there for a later process.
  void keep();

 private:
  std::filesystem::path path_;
  int descriptor_;
  bool kept_ = false;
};

}  // namespace teeko
