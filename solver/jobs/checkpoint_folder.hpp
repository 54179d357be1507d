// The files that checkpoints leave in a folder. Those of a table may be hours of work, so only the
// solve that has claimed them may read, write or remove them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <string>

#include "core/platform/lock_file.hpp"
#include "solver/kernel/exchange.hpp"

namespace teeko {

inline constexpr const char* kLogExtension = ".plies";

/// `key` tells apart the checkpoints of a table. The log has the same name, with kLogExtension.
std::filesystem::path checkpoint_path(const std::filesystem::path& folder, const std::string& table,
                                      std::uint64_t key);

/// The LockFile of a claim.
std::filesystem::path claim_path(const std::filesystem::path& folder, const std::string& table);

/// One solve's hold on the checkpoints of a table, in the folders of all its processes.
class CheckpointClaim {
 public:
  /// Every process must make one, and all get the same answer.
  CheckpointClaim(std::filesystem::path folder, std::string table, Exchange& exchange);

  /// The claim is granted if this is `free`.
  LockFile::State found() const { return found_; }

  /// If it is granted, removes what any solve of the table left, on any number of processes and at
  /// any level, except the `spared` checkpoints with their logs. Returns the disk that they took.
  std::uint64_t remove_checkpoints(const std::set<std::filesystem::path>& spared = {}) const;

 private:
  std::filesystem::path folder_;
  std::string table_;
  LockFile lock_;
  LockFile::State found_ = LockFile::State::free;
};

/// For a table that is stored. Every process must call it.
void remove_leftovers(const std::filesystem::path& folder, const std::string& table,
                      Exchange& exchange);

/// The disk that the checkpoints in a folder take.
struct CheckpointDisk {
  std::uint64_t own = 0;
  std::string others;  ///< a sentence that names the rest, if there are any
};
CheckpointDisk checkpoint_disk(const std::filesystem::path& folder,
                               const std::function<bool(const std::string& table)>& is_own);

}  // namespace teeko
