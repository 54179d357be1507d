// The server and MPI each live in a program of their own, a companion, so that a query does not
// wait for them to load. So does the adapter for course programs, which is in Python.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace teeko {

/// For `main` to pass on `argv[0]`, by which some systems must find the program and its companions.
void set_program_name(std::string_view called_as);

std::filesystem::path companion_path(std::string_view name);

/// Replaces this process with the companion `name`.
[[noreturn]] void hand_over(std::string_view name, const std::vector<std::string>& words);

}  // namespace teeko
