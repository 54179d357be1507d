// Every step, listed by the three pieces that stay. With the fourth lifted, the sets that it can
// make are a small board of lines, and a step is a look at the neighbours on that board.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game/game.hpp"
#include "solver/kernel/bit_matrix.hpp"
#include "solver/kernel/links.hpp"

namespace teeko {

struct Lifts {
  /// A set of four, as a cell for the lifted piece.
  struct Landing {
    Landing(Link link, int cell_number) : set(link), cell(cell_number) {}
    Link set;
    std::uint32_t cell;
  };
  /// What belongs to one class of triples ends here in each list.
  struct Triple {
    CellSet cells;
    std::size_t children_end;
    std::size_t movers_end;
  };
  static constexpr std::size_t kAtOnce = 8;
  /// A cell whose line is always empty.
  static constexpr std::uint16_t kNowhere = kMostCells;

  explicit Lifts(const Game& game);

  std::vector<Triple> triples;
  std::vector<Landing> children;  ///< those that a mover of the same triple can step to
  std::vector<Landing> movers;    ///< four of each class, one for each piece

  /// By cell, `neighbour_groups` groups of the cells one step away, filled up with kNowhere.
  /// Each is given as the offset of its line.
  std::vector<std::array<std::uint16_t, kAtOnce>> neighbours;
  std::size_t neighbour_groups = 0;
};

}  // namespace teeko
