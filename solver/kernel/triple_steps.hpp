// Every step, listed by the three pieces that stay. The sets that the fourth can make with them
// are a small board of lines, and a step is a look at the neighbours on that board.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/bit_matrix.hpp"

namespace teeko {

/// All places are offsets in bytes, which spares the kernel the arithmetic.
struct TripleSteps {
  /// A set of four, as a triple and the cell of the fourth piece.
  struct FourthPiece {
    std::uint32_t line;  ///< of the set's class, in a strip
    std::uint16_t cell;  ///< on the small board
    std::uint16_t turn;  ///< of the shuffle that turns the representative into the set
  };
  /// What belongs to one class of triples ends here in each list.
  struct Triple {
    std::array<std::uint16_t, kPiecesEach - 1> cells;
    std::size_t children_end;
    std::size_t movers_end;
  };
  using Leaps = std::array<std::ptrdiff_t, 8>;

  /// The kernel fetches lines this many sets early, so both lists have as many to spare.
  static constexpr std::size_t kLookAhead = 24;

  explicit TripleSteps(const Game& game);

  std::vector<Triple> triples;
  std::vector<FourthPiece> children;  ///< those that a mover of the same triple can step to
  std::vector<FourthPiece> movers;    ///< four of each class, one for each piece
  std::vector<Leaps> leaps;     ///< from a cell to its neighbours; repeats fill the last group
  std::size_t board_lines = 0;  ///< with a margin of empty cells, on which no leap goes astray
};

}  // namespace teeko
