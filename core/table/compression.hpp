// How the bytes of a block are made small. CMake picks a file of compression/ to define it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace teeko {

std::string compressed(std::span<const std::uint8_t> plain, int level);

/// Nothing if `packed` does not say.
std::optional<std::uint64_t> plain_size(std::string_view packed);

/// Whether `packed` was sound, and filled `plain` exactly.
bool decompress(std::string_view packed, std::span<std::uint8_t> plain);

}  // namespace teeko
