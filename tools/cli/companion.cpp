#include "tools/cli/companion.hpp"

#include <unistd.h>

#include "core/support/file.hpp"
#include "core/support/text.hpp"
#include "tools/cli/call.hpp"

namespace teeko {

CompanionParts& companion_parts() {
  static CompanionParts parts;
  return parts;
}

std::shared_ptr<Exchange> exchange_for(const Call& call) {
  if (companion_parts().exchange) return companion_parts().exchange;
  // Open MPI's mpirun, MPICH's, and Slurm's srun with PMIx.
  for (const char* size : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE",
                           std::getenv("PMIX_RANK") != nullptr ? "SLURM_NTASKS" : ""}) {
    const char* const ranks = std::getenv(size);
    if (ranks != nullptr && to_integer(ranks).value_or(1) > 1) hand_over("teeko-mpi", call);
  }
  return std::make_shared<Exchange>();
}

void hand_over(std::string_view name, const Call& call) {
  // Beside the program in a build, and in a folder of its own once installed.
  const auto here = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const auto& path : {here / TEEKO_COMPANION_FOLDER / name, here / name}) {
    if (!std::filesystem::exists(path)) continue;
    std::vector<std::string> words = call.words();
    words.insert(words.begin(), path.string());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    execv(path.c_str(), pointers.data());
    throw_file_fault("run", path);
  }
  throw std::runtime_error(fmt::format(
      "this needs the program {}, which is not in {}; install its library and build teeko again",
      name, here.string()));
}

}  // namespace teeko
