#include "core/platform/file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "core/support/text.hpp"

namespace teeko {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// Repeats a read or write that a signal interrupted.
template <class Call>
std::size_t transfer(std::string_view action, const std::filesystem::path& path, Call call) {
  while (true) {
    const ssize_t count = call();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_file_fault(action, path);
  }
}

}  // namespace

void throw_file_fault(std::string_view action, const std::filesystem::path& path) {
  const int fault = errno;
  throw std::system_error(fault, std::generic_category(),
                          fmt::format("cannot {} {}", action, printable(path.string())));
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
  std::size_t done = 0;
  while (done < buffer.size()) {
    const std::size_t count = transfer("read", path_, [&] {
      return pread(descriptor_, &buffer[done], buffer.size() - done,
                   static_cast<off_t>(offset + done));
    });
    if (count == 0) break;
    done += count;
  }
  return done;
}

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code unknown;
  const auto status = std::filesystem::status(path_, unknown);
  if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw_file_fault("write", path_);
    return;
  }
  if (std::filesystem::exists(status) && std::filesystem::is_symlink(path_))
    path_ = std::filesystem::canonical(path_);

  std::random_device random;
  temporary_ = fmt::format("{}.{:08x}{:08x}.tmp", path_.string(), random(), random());
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) {
    descriptor_ = open(folder_of(path_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  }
#endif
  if (descriptor_ >= 0) return;
  descriptor_ = open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw_file_fault("write", path_);
  named_ = true;
}

AtomicFile::~AtomicFile() {
  close(descriptor_);
  if (named_) unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        transfer("write", path_, [&] { return ::write(descriptor_, bytes.data(), bytes.size()); }));
  }
}

void AtomicFile::sync() {
  if (fsync(descriptor_) != 0) throw_file_fault("write", path_);
}

void AtomicFile::commit() {
  if (temporary_.empty()) return;
  sync();
  if (!named_) {
    // A link cannot replace a file, so the name comes in two steps.
    const auto self = fmt::format("/proc/self/fd/{}", descriptor_);
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      throw_file_fault("write", path_);
    }
    named_ = true;
  }
  if (rename(temporary_.c_str(), path_.c_str()) != 0) throw_file_fault("write", path_);
  named_ = false;
  // Makes the new name durable too. Some file systems cannot, and the file is whole either way.
  if (const int folder = open(folder_of(path_).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace teeko
