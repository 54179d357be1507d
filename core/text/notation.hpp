// Programs name cells in ways that look alike, so the way is never guessed.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/board.hpp"

namespace teeko {

/// c4 on 5×5 is "c4", "C1", "7" or "(1,2)". All but the first count from 0 at the top left.
enum class CellNames { teeko, course, index, rowcol };

inline constexpr std::string_view kNotationChoices = "teeko|course|index|rowcol";
inline constexpr std::array kAllCellNames{CellNames::teeko, CellNames::course, CellNames::index,
                                          CellNames::rowcol};

std::string_view name(CellNames names);
std::optional<CellNames> find_cell_names(std::string_view text);

/// The option as advice gives it, with how it counts, since a shifted board is legal too.
std::string option_for(CellNames names);

/// Refuses any other name.
CellNames cell_names_called(std::string_view text);

struct Notation {
  CellNames cells = CellNames::teeko;
  bool swap_colours = false;  ///< on input, every symbol stands for the other side
};

std::string format_cell(Board board, Cell cell, Notation notation);

/// What a diagram shows beside the cell's row, and under its column.
std::string row_label(Board board, Cell cell, Notation notation);
std::string column_label(Board board, Cell cell, Notation notation);

/// Takes a cell in lower case from the front of `text`. Nothing if it does not start with one, and
/// an InputError if that is off the board.
std::optional<Cell> take_cell(Board board, std::string_view& text, Notation notation);

}  // namespace teeko
