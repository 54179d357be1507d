#include "tools/input/pattern_text.hpp"

#include <utility>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {
namespace {

/// The symbols of all cells, in reading order.
std::string symbols_of(Board board, std::string_view text) {
  const std::string plain = lower(plain_punctuation(text));
  if (const auto other = plain.find_first_not_of("bxwor.-_?*/ \t\r\n");
      other != std::string::npos) {
    refuse("{} is not a cell; write b, w, . for an empty one or ? for any",
           excerpt(letter_at(plain, other)));
  }
  const auto rows = split(plain, "/\r\n");
  std::string symbols;
  for (const std::string_view row : rows) {
    const std::size_t before = symbols.size();
    std::ranges::remove_copy_if(row, std::back_inserter(symbols), is_space);
    if (std::ssize(rows) == board.ranks() &&
        std::cmp_not_equal(symbols.size() - before, board.files())) {
      refuse("rank {} has {} cells, not {}", rows.size() - before / board.files(),
             symbols.size() - before, board.files());
    }
  }
  if (std::ssize(symbols) != board.cell_count() ||
      (rows.size() > 1 && std::ssize(rows) != board.ranks())) {
    refuse("the board has {} rows of {} cells, and this has {} cells in {}", board.ranks(),
           board.files(), symbols.size(), counted(rows.size(), "row"));
  }
  return symbols;
}

}  // namespace

BoardPattern parse_pattern(Board board, std::string_view text, Notation notation) {
  const std::string symbols = symbols_of(board, text);
  const auto cells_with = [&](std::string_view wanted) {
    CellSet cells;
    for (int place = 0; place < board.cell_count(); ++place) {
      if (wanted.find(symbols[place]) != std::string_view::npos)
        cells = cells.with(board.in_reading_order(place));
    }
    return cells;
  };
  BoardPattern pattern{cells_with("bx"), cells_with("wor"), cells_with(".-_")};
  if (notation.swap_colours) std::swap(pattern.black, pattern.white);
  for (const Side side : {Side::black, Side::white}) {
    const int pieces = (side == Side::black ? pattern.black : pattern.white).size();
    if (pieces > board.pieces_each()) refuse("{} has {} pieces", name(side), pieces);
  }
  return pattern;
}

}  // namespace teeko
