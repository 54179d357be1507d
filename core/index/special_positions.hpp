// Where whole rows meet the rules. See Game::for_each_special_partner.
#pragma once

#include <cstdint>

#include "core/game/game.hpp"
#include "core/index/layer_index.hpp"

namespace teeko {

/// Calls `visit(position, column set)` for the entries of `row` that the game must be asked about.
template <class Visit>
void for_each_special_position(const Game& game, const LayerIndex& index, std::size_t row,
                               Visit visit) {
  const CellSet row_set = index.rows().representative(row);
  game.for_each_special_partner(row_set, index.column_set_size(), [&](CellSet column_set) {
    visit(index.position_of(row_set, column_set), column_set);
  });
}

inline std::uint64_t count_illegal(const Game& game, const LayerIndex& index, std::size_t row) {
  std::uint64_t count = 0;
  for_each_special_position(game, index, row, [&](const Position& position, CellSet) {
    if (!game.legal(position)) ++count;
  });
  return count;
}

}  // namespace teeko
