#include "core/table/last_drop.hpp"

#include <algorithm>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"

namespace teeko {
namespace {

void raise_to(const Merit* others, std::size_t count, Merit* best) {
  for (std::size_t i = 0; i < count; ++i) best[i] = std::max(best[i], others[i]);
}

/// Gives each set of `size` - 1 of the first `cells` the greatest number of the sets of `size` that
/// hold it. Both are in the order of their ranks, in which sets with the same last cell stand
/// together.
void raise_parents(int cells, int size, const Merit* children, Merit* parents) {
  for (int last = size - 1; last < cells; ++last) {
    const std::size_t count = choose(last, size - 1);
    raise_to(children, count, parents);  // without the last cell
    if (size > 2) {
      raise_parents(last, size - 1, children, parents + count);
    } else {
      Merit best = parents[last];
      for (std::size_t i = 0; i < count; ++i) best = std::max(best, children[i]);
      parents[last] = best;
    }
    children += count;
  }
}

}  // namespace

std::vector<Merit> drop_choices(const Game& game, int pieces, std::size_t row,
                                std::span<const Distance> children) {
  const LayerIndex& index = LayerIndex::of(game.board(), pieces);
  std::vector<Merit> choices(children.size());
  fill_merits(children, choices, game.choice_sign(pieces - 1));
  for_each_special_position(game, index, row, [&](const Position& child, CellSet white) {
    if (!game.ban_on_drop(child).empty()) choices[index.column(row, white)] = Merit::none;
  });
  return choices;
}

std::vector<Distance> last_drop_row(const Game& game, Points goal, std::size_t row,
                                    std::span<const Distance> movement) {
  const Board board = game.board();
  const LayerIndex& parents = LayerIndex::of(board, board.all_pieces() - 1);
  const LayerIndex& children = LayerIndex::of_movement(game.board());
  const int sign = game.choice_sign(parents.pieces());

  const auto choices = drop_choices(game, children.pieces(), row, movement);
  std::vector<Merit> best(parents.row_length(), Merit::none);
  raise_parents(board.cell_count() - board.pieces_each(), board.pieces_each(), choices.data(),
                best.data());
  std::vector<Distance> values(best.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = to_distance(sign * best[i]).before();

  const auto stored = [&](const Position& child) {
    return movement[children.column(row, child.waiting)];
  };
  for_each_special_position(game, parents, row, [&](const Position& position, CellSet white) {
    values[parents.column(row, white)] =
        game.legal(position) ? one_ply_back(game, position, goal, stored) : Distance::never();
  });
  return values;
}

}  // namespace teeko
