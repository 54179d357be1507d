#include "core/platform/scratch_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include "core/platform/file.hpp"

namespace teeko {

ScratchFile::ScratchFile(std::filesystem::path path)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666)) {
  if (descriptor_ < 0) throw_file_fault("write", path_);
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(descriptor_);
  std::string name = path_.string() + ".XXXXXX";
  descriptor_ = mkostemp(name.data(), O_CLOEXEC);
  if (descriptor_ < 0) throw_file_fault("write", path_);
  unlink(name.c_str());
  named_ = false;
}

ScratchFile::~ScratchFile() {
  if (named_ && !kept_) unlink(path_.c_str());
  close(descriptor_);
}

bool ScratchFile::in_use(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return errno != ENOENT;
  const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(descriptor);
  return locked;
}

void ScratchFile::write_at(std::uint64_t offset, std::string_view bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    done += transfer("write", path_, [&] {
      return pwrite(descriptor_, &bytes[done], bytes.size() - done,
                    static_cast<off_t>(offset + done));
    });
  }
}

bool ScratchFile::read_at(std::uint64_t offset, std::span<char> bytes) const {
  return read_from(descriptor_, path_, offset, bytes) == bytes.size();
}

void ScratchFile::truncate(std::uint64_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) throw_file_fault("write", path_);
}

void ScratchFile::keep() {
  if (!named_) {
    errno = EBUSY;
    throw_file_fault("write", path_);
  }
  if (fsync(descriptor_) != 0) throw_file_fault("write", path_);
  kept_ = true;
}

}  // namespace teeko
