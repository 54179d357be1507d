// All that differs between systems. linux/ defines it with what only Linux has, and posix/ with
// POSIX.1-2008, as far as macOS has that too. The CMake option TEEKO_PLATFORM picks one to link.
// A call that returns -1 or false leaves its cause in `errno`.
#pragma once

#include <sys/stat.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

namespace teeko::os {

// Files

/// Opens a new file in `folder` for writing, with no name until `give_name`. -1 where there are
/// none.
int open_unnamed(const std::filesystem::path& folder, mode_t mode);
bool give_name(int descriptor, const std::filesystem::path& path);

/// Has the disk start on what was written so far, and does not wait for it. It is only a hint.
void start_syncing(int descriptor);

/// Gives an open file the access control list of `model`, or none at all if `model` is empty.
void copy_access_list(const std::filesystem::path& model, int descriptor);

/// The folder that has an entry for each open descriptor of this process.
std::filesystem::path own_descriptors();

/// Whether `folder`, a path with no links in it, is such a folder of any process.
bool lists_descriptors(const std::filesystem::path& folder);

/// When the file at `path`, which has this `status`, last changed: two figures, only for comparing.
std::array<std::int64_t, 2> change_time(const std::filesystem::path& path,
                                        const struct stat& status);

// Memory and cores

/// Zero bytes from `start`, which is aligned to 4 KiB, inside a `block` that goes to `free_zeros`.
struct Zeros {
  void* start;
  void* block;
  std::size_t block_bytes;
};

/// Throws std::bad_alloc.
Zeros take_zeros(std::size_t bytes);
void free_zeros(void* block, std::size_t block_bytes);

/// What this process may still take, given the machine and every limit that can be seen. Tests give
/// the `root` of a made-up Linux system.
std::uint64_t spare_memory(const std::filesystem::path& root = "/");

/// The cores' worth of time that this process is allowed, rounded up, if that is limited.
std::optional<std::uint64_t> allowed_cores(const std::filesystem::path& root = "/");

/// Lets this thread, and whatever it starts, run on just these cores, if there are any. It does not
/// allocate.
void run_on(std::span<const int> cores);

// Processes

/// The file of the running program, with no links in its path. `called_as` is its `argv[0]`.
std::filesystem::path running_program(const std::filesystem::path& called_as);

/// Both ends are closed on `exec`.
bool open_pipe(std::array<int, 2>& ends);

/// For closing them all after a `fork`.
int highest_open_file();

/// Makes this process the parent of all orphans below it. Neither this nor the next allocates.
void adopt_orphans();

/// False if the system does not list them.
bool kill_own_children();

}  // namespace teeko::os
