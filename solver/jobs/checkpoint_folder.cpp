#include "solver/jobs/checkpoint_folder.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <vector>

#include "core/platform/scratch_file.hpp"

namespace teeko {
namespace {

struct CheckpointFile {
  std::filesystem::path path;
  std::filesystem::path checkpoint;  ///< itself, or the one whose log it is
  std::string table;
  std::uint64_t bytes = 0;
  bool idle = true;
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
    files.push_back({path, list, table, gone ? 0 : bytes, !ScratchFile::in_use(log)});
  }
  return files;
}

}  // namespace

std::filesystem::path checkpoint_path(const std::filesystem::path& folder, const std::string& table,
                                      std::uint64_t key) {
  return folder / fmt::format("{}.{:016x}.checkpoint", table, key);
}

void remove_checkpoints(const std::filesystem::path& folder, const std::string& table) {
  std::error_code fault;  // what cannot be removed does no harm
  for (const CheckpointFile& file : checkpoint_files(folder)) {
    if (file.table == table) std::filesystem::remove(file.path, fault);
  }
}

std::uint64_t idle_checkpoint_bytes(const std::filesystem::path& folder) {
  std::uint64_t bytes = 0;
  for (const CheckpointFile& file : checkpoint_files(folder)) bytes += file.idle ? file.bytes : 0;
  return bytes;
}

std::uint64_t remove_idle_checkpoints(const std::filesystem::path& folder,
                                      const std::function<bool(const std::string&)>& chosen,
                                      const std::set<std::filesystem::path>& spared) {
  std::uint64_t bytes = 0;
  std::error_code fault;
  for (const CheckpointFile& file : checkpoint_files(folder)) {
    if (file.idle && chosen(file.table) && !spared.contains(file.checkpoint) &&
        std::filesystem::remove(file.path, fault))
      bytes += file.bytes;
  }
  return bytes;
}

}  // namespace teeko
