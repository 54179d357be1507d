#include "tools/cli/companion.hpp"

#include <unistd.h>

#include "core/support/file.hpp"
#include "tools/cli/call.hpp"

namespace teeko {

CompanionParts& companion_parts() {
  static CompanionParts parts;
  return parts;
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
  throw std::runtime_error(
      fmt::format("this needs the program {}, which is not in {}; build or install all of teeko",
                  name, here.string()));
}

}  // namespace teeko
