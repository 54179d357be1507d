#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/support/progress.hpp"
#include "core/text/notation.hpp"

namespace teeko {

inline constexpr std::size_t kLongestPositionText = 16'384;

/// A cell of a table, or a field of a JSON object.
struct Field {
  std::string name;
  std::string value;
};

/// The side and the clock, where they stand beside the board.
struct TurnFields {
  std::vector<Field> sides;
  std::vector<Field> clocks;
};

/// Reads a legal position in any form of docs/notation.md, or throws InputError. `note` hears of
/// lines around a diagram that say nothing of it, and of who is taken to have begun.
Position parse_position(const Game& game, std::string_view text, Notation notation = {},
                        const TurnFields& beside = {}, const Notes& note = no_notes);

/// Whether `text` has a board of any size, legal or not.
bool is_board(std::string_view text);

}  // namespace teeko
