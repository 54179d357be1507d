#include "core/platform/scratch_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "core/platform/file.hpp"

namespace teeko {

ScratchFile::ScratchFile(std::filesystem::path path) : path_(std::move(path)) {
  const bool named = path_.has_filename();
  const auto name = named ? path_ : temporary_beside(path_);
  descriptor_ =
      open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | (named ? O_NOFOLLOW : O_EXCL), 0666);
  if (descriptor_ < 0) throw_file_fault("write", path_);
  if (!named) unlink(name.c_str());
}

ScratchFile::~ScratchFile() {
  if (path_.has_filename() && !kept_) unlink(path_.c_str());
  close(descriptor_);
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
  if (fsync(descriptor_) != 0) throw_file_fault("write", path_);
  kept_ = true;
}

}  // namespace teeko
