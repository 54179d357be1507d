#include "core/platform/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "core/platform/system.hpp"
#include "core/support/text.hpp"

namespace teeko {

void throw_file_fault(std::string_view action, const std::filesystem::path& path) {
  const int fault = errno;
  throw std::system_error(fault, std::generic_category(),
                          fmt::format("cannot {} {}", action, printable(path.string())));
}

bool lacks_room(const std::system_error& error) {
  return error.code().value() == ENOSPC || error.code().value() == EDQUOT;
}

std::uint64_t free_disk(const std::filesystem::path& folder) {
  auto place = std::filesystem::absolute(folder);
  std::error_code unknown;
  while (!std::filesystem::exists(place, unknown)) place = place.parent_path();
  const std::uint64_t bytes = std::filesystem::space(place, unknown).available;
  return unknown ? kLargestInteger : bytes;
}

InputFile::InputFile(std::filesystem::path path)
    : path_(std::move(path)),
      descriptor_(path_ == "-" ? dup(STDIN_FILENO) : open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw_file_fault("open", path_);
}

InputFile::~InputFile() { close(descriptor_); }

std::uint64_t InputFile::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) throw_file_fault("read", path_);
  return static_cast<std::uint64_t>(status.st_size);
}

std::size_t InputFile::read_some(std::span<char> buffer) {
  return transfer("read", path_, [&] { return read(descriptor_, buffer.data(), buffer.size()); });
}

std::size_t InputFile::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return read_from(descriptor_, path_, offset, buffer);
}

std::size_t read_from(int descriptor, const std::filesystem::path& path, std::uint64_t offset,
                      std::span<char> buffer) {
  std::size_t done = 0;
  while (done < buffer.size()) {
    const std::size_t count = transfer("read", path, [&] {
      return pread(descriptor, &buffer[done], buffer.size() - done,
                   static_cast<off_t>(offset + done));
    });
    if (count == 0) break;
    done += count;
  }
  return done;
}

std::filesystem::path temporary_beside(const std::filesystem::path& path) {
  std::random_device random;
  return path.parent_path() / fmt::format("teeko-{:08x}{:08x}.tmp", random(), random());
}

std::string file_version(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return "";
  const auto changed = os::change_time(path, status);
  return fmt::format("{} {} {} {}.{}", status.st_dev, status.st_ino, status.st_size, changed[0],
                     changed[1]);
}

}  // namespace teeko
