#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace teeko {

enum class ExitStatus { success = 0, fault = 1, bad_input = 2 };

/// Runs a whole program. This is the one place that turns errors into exit statuses.
int exit_status_of(const std::function<ExitStatus()>& program);

/// Replaces this process with another program.
[[noreturn]] void become(const std::filesystem::path& program, std::vector<std::string> words);

/// Raises the limit on open files toward `wanted`, and returns how many of those may be open.
std::size_t allow_open_files(std::size_t wanted);

/// Whether this process is one of several that an MPI launcher started.
bool launched_by_mpi();

}  // namespace teeko
