// Positions, moves and values as the program writes them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/text/notation.hpp"

namespace teeko {

/// "Black" or "White".
std::string_view name(Side side);

/// 'b', 'w' or '.'.
char cell_letter(const Position& position, Cell cell);

/// The full form, such as "...../...../..bwb/.bww./..bw. b 0".
std::string format_position(Board board, const Position& position);
std::string format_position_without_clock(Board board, const Position& position);

/// "c3", "c4-b3" or "pass". In `rowcol` a step is "[(1,2),(2,1)]", from and to.
std::string format_move(Board board, Move move, Notation notation = {});
std::vector<std::string> move_names(Board board, const std::vector<Move>& moves,
                                    Notation notation = {});
std::vector<std::string> cell_names(Board board, CellSet cells, Notation notation = {});

/// Such as "c3, c4-b3 or pass".
std::string sample_moves(Board board, Notation notation);

/// Such as "line a1 b1 c1 d1".
std::string format_figure(const Rules& rules, const Figure& figure, Notation notation = {});

/// The board with its files and ranks, and a line for the side and the clock. It reads back in.
std::string format_diagram(Board board, const Position& position, Notation notation = {});

/// "draw", "win in 11" or, in a scored game, "win in 13 (2 points)".
std::string format_value(const Rules& rules, Value value);

}  // namespace teeko
