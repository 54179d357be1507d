// Files by descriptor. Every fault is a std::system_error that names the path.
#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace teeko {

[[noreturn]] void throw_file_fault(std::string_view action, const std::filesystem::path& path);

/// Whether a write failed on a full disk, or on a quota that is used up.
bool lacks_room(const std::system_error& error);

/// What may still be written in `folder`, which need not be there yet.
std::uint64_t free_disk(const std::filesystem::path& folder);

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

/// Fills `buffer` unless the file ends first, and returns the bytes read.
std::size_t read_from(int descriptor, const std::filesystem::path& path, std::uint64_t offset,
                      std::span<char> buffer);

/// A new name in the folder of `path`, for a file that will not stay.
std::filesystem::path temporary_beside(const std::filesystem::path& path);

/// Changes whenever the file is written or replaced. Empty if there is no file.
std::string file_version(const std::filesystem::path& path);

/// Repeats a read or write that a signal interrupted, and returns its count of bytes.
template <class Call>
std::size_t transfer(std::string_view action, const std::filesystem::path& path, Call call) {
  while (true) {
    const auto count = call();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_file_fault(action, path);
  }
}

}  // namespace teeko
