#pragma once

#include <cstdint>
#include <filesystem>

namespace teeko {

/// A right that has one holder at a time, across threads, processes and machines. The file is there
/// while it is held, and after a kill. The system's lock on it tells those two apart. On a file
/// system without locks nothing does, so the file then counts until somebody deletes it.
class LockFile {
 public:
  enum class State : std::int16_t { free, unwritable, held, maybe_held };

  explicit LockFile(std::filesystem::path path) : path_(std::move(path)) {}
  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;
  ~LockFile();

  /// It only looks, and so never says `unwritable`.
  State state() const;

  /// Returns the state that it found. If that is `free`, this object is now the holder.
  State take();

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
};

}  // namespace teeko
