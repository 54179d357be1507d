#pragma once

#include <string_view>
#include <vector>

#include "core/game/game.hpp"

namespace teeko {

/// Reads the text of one MoveToken as a legal move, or throws InputError with the reason.
Move parse_move(const Game& game, const Position& position, std::string_view word);

/// Reads a list of moves that are played one after another from `position`.
std::vector<Move> parse_moves(const Game& game, Position position, std::string_view text);

Position after_moves(Position position, const std::vector<Move>& moves);

}  // namespace teeko
