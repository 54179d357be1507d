#pragma once

#include <cstddef>
#include <string_view>

#include "core/game/game.hpp"

namespace teeko {

inline constexpr std::size_t kLongestPositionText = 16'384;

/// Reads a legal position in any form of docs/notation.md, or throws InputError.
Position parse_position(const Game& game, std::string_view text);

}  // namespace teeko
