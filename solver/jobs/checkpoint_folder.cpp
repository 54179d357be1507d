#include "solver/jobs/checkpoint_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include "core/support/text.hpp"

namespace teeko {
namespace {

struct CheckpointFile {
  std::filesystem::path path;
  std::filesystem::path checkpoint;  ///< itself, or the one whose log it is
  std::string table;
  std::uint64_t bytes = 0;
};

std::vector<CheckpointFile> checkpoint_files(const std::filesystem::path& folder) {
  std::vector<CheckpointFile> files;
  std::error_code gone;
  for (const auto& entry : std::filesystem::directory_iterator(folder, gone)) {
    // Only the very names that a solve gives, since the folder may hold somebody's own files.
    const auto& path = entry.path();
    const auto table = path.stem().stem();
    const std::string key = path.stem().extension().string();
    if (table.extension() != ".teeko" || key.empty()) continue;
    const auto list = checkpoint_path(folder, table, std::strtoull(&key[1], nullptr, 16));
    const auto log = std::filesystem::path(list).replace_extension(kLogExtension);
    if (path != list && path != log) continue;
    const std::uint64_t bytes = entry.file_size(gone);
    files.push_back({path, list, table, gone ? 0 : bytes});
  }
  return files;
}

}  // namespace

std::filesystem::path checkpoint_path(const std::filesystem::path& folder, const std::string& table,
                                      std::uint64_t key) {
  return folder / fmt::format("{}.{:016x}.checkpoint", table, key);
}

std::filesystem::path claim_path(const std::filesystem::path& folder, const std::string& table) {
  return folder / (table + ".lock");
}

CheckpointClaim::CheckpointClaim(std::filesystem::path folder, std::string table,
                                 Exchange& exchange)
    : folder_(std::move(folder)), table_(std::move(table)), lock_(claim_path(folder_, table_)) {
  const auto free_for_all = [&](LockFile::State mine) {
    auto worst = static_cast<std::int16_t>(mine);
    exchange.take_greatest({&worst, 1});
    found_ = LockFile::State{worst};
    return found_ == LockFile::State::free;
  };
  // Processes may share a folder, and one cannot tell a fellow's lock from a stranger's. So all
  // look before any locks. Process 0 then decides, and the rest lock the folders that are left.
  if (!free_for_all(lock_.state())) return;
  std::error_code unwritable;
  std::filesystem::create_directories(folder_, unwritable);
  const bool leader = exchange.process() == 0;
  if (free_for_all(leader ? lock_.take() : LockFile::State::free) && !leader) lock_.take();
}

std::uint64_t CheckpointClaim::remove_checkpoints(
    const std::set<std::filesystem::path>& spared) const {
  if (found_ != LockFile::State::free) return 0;
  std::uint64_t bytes = 0;
  std::error_code fault;  // what cannot be removed does no harm
  for (const CheckpointFile& file : checkpoint_files(folder_)) {
    if (file.table == table_ && !spared.contains(file.checkpoint) &&
        std::filesystem::remove(file.path, fault))
      bytes += file.bytes;
  }
  return bytes;
}

void remove_leftovers(const std::filesystem::path& folder, const std::string& table,
                      Exchange& exchange) {
  std::error_code unknown;
  if (!exchange.any(std::filesystem::exists(claim_path(folder, table), unknown) ||
                    std::ranges::count(checkpoint_files(folder), table, &CheckpointFile::table) >
                        0))
    return;
  const CheckpointClaim claim(folder, table, exchange);
  claim.remove_checkpoints();
  exchange.any(false);  // the claim must last until all are done
}

CheckpointDisk checkpoint_disk(const std::filesystem::path& folder,
                               const std::function<bool(const std::string&)>& is_own) {
  std::map<std::string, std::uint64_t> by_table;
  for (const CheckpointFile& file : checkpoint_files(folder)) by_table[file.table] += file.bytes;
  CheckpointDisk disk;
  std::vector<std::string> others;
  for (const auto& [table, bytes] : by_table) {
    if (is_own(table)) {
      disk.own += bytes;
      continue;
    }
    const auto state = LockFile(claim_path(folder, table)).state();
    others.push_back(fmt::format("{}.* ({}{})", printable(table), human_bytes(bytes),
                                 state == LockFile::State::held         ? ", running"
                                 : state == LockFile::State::maybe_held ? ", perhaps running"
                                                                        : ""));
  }
  if (!others.empty()) {
    disk.others = fmt::format(
        "Other solves have checkpoints in {}, and lose their work if you delete them: {}",
        printable(folder.string()), join(others, ", "));
  }
  return disk;
}

}  // namespace teeko
