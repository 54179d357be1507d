#include "core/platform/scratch_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "core/platform/file.hpp"
#include "core/platform/system.hpp"

namespace teeko {

ScratchFile::ScratchFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(os::open_and_hold(path_)) {
  if (descriptor_ >= 0) return;
  if (errno != EWOULDBLOCK) throw_file_fault("write", path_);
  const auto name = temporary_beside(path_);
  descriptor_ = open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor_ < 0) throw_file_fault("write", path_);
  unlink(name.c_str());
  named_ = false;
}

ScratchFile::~ScratchFile() {
  if (named_ && !kept_) unlink(path_.c_str());
  if (named_) {
    os::close_held(descriptor_);
  } else {
    close(descriptor_);
  }
}

bool ScratchFile::in_use(const std::filesystem::path& path) { return os::is_held(path); }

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
