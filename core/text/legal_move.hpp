// Reads one move in its full form, and says why it may not be played.
#pragma once

#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/support/error.hpp"
#include "core/text/notation.hpp"

namespace teeko {

/// Reads a word in lower case, such as "c4-b3" or "(1,2)(2,1)", legal or not. Two cells in `rowcol`
/// may come in either order, so it takes the `position` to tell where the step starts.
Move spell_move(Board board, const Position& position, std::string_view word, Notation notation);

/// The reason why `move` is not among the legal ones.
InputError illegal_move(const Game& game, const Position& position, Move move, Notation notation);

/// Throws InputError with the reason if `move` may not be played.
void require_legal(const Game& game, const Position& position, Move move, Notation notation);

/// Reads such a word as a legal move, or throws InputError with the reason.
Move parse_move(const Game& game, const Position& position, std::string_view word,
                Notation notation = {});

/// Such as "the game is already over: Black completed line a1 a2 a3 a4 on move 7".
std::string already_over(const Game& game, const Position& position, std::size_t moves_played,
                         Notation notation);

}  // namespace teeko
