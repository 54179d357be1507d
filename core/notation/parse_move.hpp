#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"

namespace teeko {

/// Reads the text of one MoveToken, legal or not.
Move spell_move(Board board, std::string_view word);

/// The reason why `move` is not among the legal ones.
std::string why_illegal(const Game& game, const Position& position, Move move);

/// Throws InputError with the reason if `move` may not be played.
void require_legal(const Game& game, const Position& position, Move move);

/// Reads the text of one MoveToken as a legal move, or throws InputError with the reason.
Move parse_move(const Game& game, const Position& position, std::string_view word);

/// Reads a list of moves that are played one after another from `position`. An error gives the
/// number of the move if the list is `numbered`.
std::vector<Move> parse_moves(const Game& game, Position position, std::string_view text,
                              bool numbered = true);

/// Reads a position, or takes the empty board if there is none, and plays `moves` from it.
Position position_after(const Game& game, std::optional<std::string_view> position,
                        std::string_view moves);

Position after_moves(Position position, const std::vector<Move>& moves);

}  // namespace teeko
