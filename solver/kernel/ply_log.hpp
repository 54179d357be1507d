// What each ply decided, kept out of the solver's way until the distances are read out. The log is
// a run of bytes for each band, cut into chunks. The first chunks stay in memory, and the rest go
// to a file. Nothing is ever overwritten, so a list of the chunks is also a checkpoint.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/platform/memory.hpp"
#include "core/platform/scratch_file.hpp"
#include "core/support/error.hpp"

namespace teeko {

inline constexpr std::uint64_t kUsualLogMemory = 200'000'000;

/// The file does not hold what was written to it.
struct DamagedLog : ResourceError {
  using ResourceError::ResourceError;
};

class PlyLog {
 public:
  /// Runs a write that the log cannot do without, and may run it again after making room.
  using WithRoom = std::function<void(const std::function<void()>&)>;

  /// `path` is that of a ScratchFile. With none, all of the log stays in memory.
  explicit PlyLog(
      std::size_t bands, std::filesystem::path path = {},
      std::uint64_t most_in_memory = kUsualLogMemory,
      WithRoom with_room = [](const std::function<void()>& write) { write(); });

  static std::size_t chunk_bytes(std::size_t bands);
  std::size_t bands() const { return bands_.size(); }

  /// Safe across threads.
  void append(std::size_t band, std::string_view bytes);

  /// Starts to fetch the memory that `append` will write to. It is cold, or in another core's
  /// cache, and the band's lock would wait for it.
  void expect(std::size_t band) const;

  std::uint64_t size(std::size_t band) const { return bands_[band].size; }

  /// Adds to `bytes` what the band has after its first `skipped`. Safe across threads that read.
  void read(std::size_t band, std::uint64_t skipped, std::string& bytes) const;

  /// The further disk that it takes to `save` now, and then to grow to `bytes` in all.
  std::uint64_t disk_to_save_and_reach(std::uint64_t bytes) const;

  /// Puts the whole log on the disk, and returns the list of its chunks.
  std::string save();

  /// Makes an empty log what it was when `save` returned `list`.
  void restore(std::string_view list);

 private:
  struct Chunk {
    std::uint64_t size = 0;
    char* memory = nullptr;               ///< null if it is in the file alone
    std::optional<std::uint64_t> offset;  ///< in the file
    std::uint64_t checksum = 0;           ///< of what is in the file
  };
  struct alignas(64) BandLog {
    std::mutex mutex;
    std::uint64_t size = 0;
    Chunk open;
    std::atomic<const char*> end{nullptr};  ///< of `open`, for `expect` alone
    std::vector<Chunk> closed;
  };

  /// Null if the memory for closed chunks is used up, and the chunk is not `needed`.
  char* take_memory(bool needed);
  void close_chunk(BandLog& band);
  Chunk written(Chunk chunk);
  void read_chunk(const Chunk& chunk, std::string& bytes) const;

  std::vector<BandLog> bands_;
  std::size_t chunk_bytes_;
  std::filesystem::path path_;
  std::uint64_t memory_left_;
  WithRoom with_room_;

  std::mutex mutex_;  ///< for all that follows
  std::vector<Pages> slabs_;
  std::span<char> unused_;
  std::optional<ScratchFile> file_;
  std::uint64_t file_size_ = 0;
};

}  // namespace teeko
