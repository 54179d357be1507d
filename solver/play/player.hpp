// The program's own play.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/table/solution.hpp"

namespace teeko {

struct Level {
  std::string_view name;
  std::optional<int> sight;  ///< in plies; a result further off looks like a draw
};

/// From the weakest to perfect.
std::span<const Level> levels();
const Level& level_named(std::string_view name);

/// A move for the chooser; a finished game is refused. The same seed gives the same move in the
/// same position, so a game repeats after undo and resume too.
Move choose_move(const Solution& solution, const Position& position, const Level& level,
                 std::uint64_t seed);

}  // namespace teeko
