#pragma once

#include <filesystem>
#include <string_view>

namespace teeko {

/// A file that appears whole or not at all. Until `commit` it has no name where the system
/// allows that, so a killed process leaves nothing behind. Only a kill during `commit` can then
/// leave the whole file under its temporary name.
///
/// It takes the place of the file that any symbolic links lead to, with that file's owner and
/// permissions. What is not a file of its own is written as it is, never replaced: a device, a
/// pipe, or an open descriptor such as /dev/stdout.
class AtomicFile {
 public:
  /// Tables and checkpoints can be made again, so they are replaced wherever the folder allows.
  enum class IfReadOnly { refuse, replace };

  explicit AtomicFile(std::filesystem::path path, IfReadOnly if_read_only = IfReadOnly::refuse);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void sync();
  void commit();

 private:
  void open_beside(bool replacing);

  std::filesystem::path path_;    ///< as it was given, for messages
  std::filesystem::path target_;  ///< where its links lead
  std::filesystem::path temporary_;
  int descriptor_ = -1;
  std::size_t unsynced_ = 0;  ///< bytes
  bool named_ = false;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace teeko
