#include "core/platform/linux/system_files.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <string>

#include "core/support/text.hpp"

namespace teeko::os {
namespace {

std::vector<std::string> lines_of(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

bool lists(std::string_view names, std::string_view name) {
  return std::ranges::count(split(names, ","), name) > 0;
}

/// In mountinfo a space, tab, newline or backslash is a backslash and three octal digits.
std::filesystem::path mount_path(std::string_view field) {
  std::string path;
  for (std::size_t i = 0; i < field.size(); ++i) {
    char byte = field[i];
    if (byte == '\\' && i + 3 < field.size()) {
      std::from_chars(field.data() + i + 1, field.data() + i + 4, byte, 8);
      i += 3;
    }
    path += byte;
  }
  return path;
}

/// From a line "number:controllers:path". Version 2 has one tree, and lists no controllers.
std::optional<std::filesystem::path> own_group(std::string_view controller, int version,
                                               const std::filesystem::path& root) {
  for (const std::string& line : lines_of(root / "proc/self/cgroup")) {
    const auto start = line.find(':') + 1;
    const auto end = line.find(':', start);
    const std::string controllers = line.substr(start, end - start);
    if (version == 2 ? controllers.empty() : lists(controllers, controller))
      return line.substr(end + 1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> system_figure(const std::filesystem::path& path, std::string_view key,
                                           std::size_t place) {
  for (const std::string& line : lines_of(path)) {
    if (!line.starts_with(key)) continue;
    const auto words = split(std::string_view(line).substr(key.size()));
    const auto figure = place < words.size() ? to_integer(words[place]) : std::nullopt;
    if (figure && *figure >= 0) return *figure;
  }
  return std::nullopt;
}

std::vector<ControlGroup> control_groups(std::string_view controller,
                                         const std::filesystem::path& root) {
  std::vector<ControlGroup> groups;
  for (const std::string& line : lines_of(root / "proc/self/mountinfo")) {
    // The 4th field is the part that is mounted and the 5th where. The line ends in the type, the
    // source and the options.
    const auto fields = fields_of(line, ' ');
    if (fields.size() < 8) continue;
    const auto type = fields[fields.size() - 3];
    if (type != "cgroup2" && (type != "cgroup" || !lists(fields.back(), controller))) continue;
    const int version = type == "cgroup2" ? 2 : 1;
    const auto own = own_group(controller, version, root);
    if (!own) continue;
    // A container mounts only its own part of the tree.
    const auto below = own->lexically_relative(mount_path(fields[3]));
    if (below.string().starts_with("..")) continue;
    auto folder = root / mount_path(fields[4]).relative_path();
    groups.push_back({folder, version});
    for (const auto& name : below) {
      if (name != ".") groups.push_back({folder /= name, version});
    }
  }
  return groups;
}

}  // namespace teeko::os
