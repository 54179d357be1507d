// Files by descriptor. Every fault is a std::system_error that names the path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace teeko {

[[noreturn]] void throw_file_fault(std::string_view action, const std::filesystem::path& path);

class InputFile {
 public:
  /// "-" is standard input.
  explicit InputFile(std::filesystem::path path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  std::uint64_t size() const;

  /// Waits for some bytes, not for all, so that a pipe is answered promptly. 0 is the end.
  std::size_t read_some(std::span<char> buffer);

  /// Fills `buffer` unless the file ends first. Safe across threads.
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

/// A file that appears whole or not at all. Until `commit` it has no name where the file system
/// allows that, so a killed process leaves nothing behind. A device or a pipe is
/// written as it is, never replaced.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void sync();
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path temporary_;
  int descriptor_ = -1;
  bool named_ = false;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace teeko
