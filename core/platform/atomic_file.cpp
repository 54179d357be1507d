#include "core/platform/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/platform/file.hpp"
#include "core/platform/system.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::filesystem::path real_folder_of(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::canonical(folder_of(path), absent);
}

/// A path such as /dev/fd/1 stands for a file that somebody has open, and not for its name.
bool is_descriptor(const std::filesystem::path& link) {
  return os::lists_descriptors(real_folder_of(link));
}

/// Follows symbolic links, also to a file that is not there yet, but not into a descriptor.
std::filesystem::path end_of_links(const std::filesystem::path& given) {
  constexpr int kMostLinks = 40;  // as Linux has it
  std::filesystem::path path = given;
  for (int links = 0; links <= kMostLinks; ++links) {
    std::error_code no_link;
    const auto next = std::filesystem::read_symlink(path, no_link);
    if (no_link || is_descriptor(path)) return path;
    path = folder_of(path) / next;
  }
  errno = ELOOP;
  throw_file_fault("write", given);
}

/// Our own descriptor is shared, so that the output goes on from where it stands.
int open_in_place(const std::filesystem::path& path) {
  const auto number = to_integer(path.filename().string());
  if (number && real_folder_of(path) == real_folder_of(os::own_descriptors() / "0"))
    return fcntl(static_cast<int>(*number), F_DUPFD_CLOEXEC, 0);
  return open(path.c_str(), O_WRONLY | O_CLOEXEC | (is_descriptor(path) ? O_APPEND : 0));
}

/// As far as the system lets us. Whoever could not read the old file cannot read the new one.
void copy_permissions(const std::filesystem::path& old, int descriptor) {
  struct stat status {};
  if (stat(old.c_str(), &status) != 0) return;
  const bool same_group = fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
                          fchown(descriptor, static_cast<uid_t>(-1), status.st_gid) == 0;
  fchmod(descriptor, status.st_mode & (same_group ? 0777 : 0707));
  os::copy_access_list(same_group ? old : "", descriptor);
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path path, IfReadOnly if_read_only)
    : path_(std::move(path)), target_(end_of_links(path_)) {
  std::error_code unknown;
  const auto status = std::filesystem::status(target_, unknown);
  const bool exists = std::filesystem::exists(status);
  if (is_descriptor(target_) || (exists && !std::filesystem::is_regular_file(status))) {
    descriptor_ = open_in_place(target_);
  } else if (!exists || if_read_only == IfReadOnly::replace || access(target_.c_str(), W_OK) == 0) {
    open_beside(exists);
  }
  if (descriptor_ < 0) throw_file_fault("write", path_);
}

void AtomicFile::open_beside(bool replacing) {
  const mode_t mode = replacing ? 0600 : 0666;
  temporary_ = temporary_beside(target_);
  descriptor_ = os::open_unnamed(folder_of(target_), mode);
  if (descriptor_ < 0) {
    descriptor_ = open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
    named_ = descriptor_ >= 0;
  }
  if (descriptor_ >= 0 && replacing) copy_permissions(target_, descriptor_);
}

AtomicFile::~AtomicFile() {
  close(descriptor_);
  if (named_) unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  // So that the disk works beside the program, and `sync` has little left to wait for.
  constexpr std::size_t kMostUnsynced = 8 << 20;
  if (unsynced_ > kMostUnsynced) {
    os::start_syncing(descriptor_);
    unsynced_ = 0;
  }
  unsynced_ += bytes.size();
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
    if (!os::give_name(descriptor_, temporary_)) throw_file_fault("write", path_);
    named_ = true;
  }
  if (rename(temporary_.c_str(), target_.c_str()) != 0) throw_file_fault("write", path_);
  named_ = false;
  // Makes the new name durable too. Some file systems cannot, and the file is whole either way.
  if (const int folder = open(folder_of(target_).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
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
