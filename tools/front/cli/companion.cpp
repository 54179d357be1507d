#include "tools/front/cli/companion.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

#include "core/platform/process.hpp"
#include "core/platform/system.hpp"

namespace teeko {
namespace {

std::string_view program_called_as;

}  // namespace

void set_program_name(std::string_view called_as) { program_called_as = called_as; }

std::filesystem::path companion_path(std::string_view name) {
  // Beside the program in a build or a wheel, and in a folder of its own once installed.
  const auto here = os::running_program(program_called_as).parent_path();
  for (const auto& path : {here / TEEKO_COMPANION_FOLDER / name, here / name}) {
    if (std::filesystem::exists(path)) return path;
  }
  throw std::runtime_error(fmt::format(
      "this needs {}, which is not in {}; build teeko from its source, with all its libraries",
      name, here.string()));
}

void hand_over(std::string_view name, const std::vector<std::string>& words) {
  // OpenMP binds each team as if it were alone, starting at the first core. The server runs several
  // teams at once, and so do ranks that share their cores.
  setenv("OMP_PROC_BIND", "false", 1);
  become(companion_path(name), words);
}

}  // namespace teeko
