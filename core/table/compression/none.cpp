// For the browser, whose tables never leave its memory. They are not of the format on disk.
#include <algorithm>

#include "core/table/compression.hpp"

namespace teeko {

std::string compressed(std::span<const std::uint8_t> plain, int /*level*/) {
  return {reinterpret_cast<const char*>(plain.data()), plain.size()};
}

std::optional<std::uint64_t> plain_size(std::string_view packed) { return packed.size(); }

bool decompress(std::string_view packed, std::span<std::uint8_t> plain) {
  if (packed.size() != plain.size()) return false;
  std::ranges::copy(packed, reinterpret_cast<char*>(plain.data()));
  return true;
}

}  // namespace teeko
