// The files that checkpoints leave in a folder. They only save time, so they give way to whatever a
// solve must write. One is idle unless a running solve has its log open.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <string>

namespace teeko {

inline constexpr const char* kLogExtension = ".plies";

/// `key` tells apart the checkpoints of a table. The log has the same name, with kLogExtension.
std::filesystem::path checkpoint_path(const std::filesystem::path& folder, const std::string& table,
                                      std::uint64_t key);

/// Removes what any solve of this table left, on any number of processes and at any level.
void remove_checkpoints(const std::filesystem::path& folder, const std::string& table);

/// The disk that the idle checkpoints of all tables take.
std::uint64_t idle_checkpoint_bytes(const std::filesystem::path& folder);

/// Removes those of the tables that are `chosen`, except the `spared` checkpoints with their logs,
/// and returns the disk that they took.
std::uint64_t remove_idle_checkpoints(const std::filesystem::path& folder,
                                      const std::function<bool(const std::string&)>& chosen,
                                      const std::set<std::filesystem::path>& spared);

}  // namespace teeko
