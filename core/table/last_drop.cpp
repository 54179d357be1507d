#include "core/table/last_drop.hpp"

#include <algorithm>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"

namespace teeko {
namespace {

void raise_to(const Merit* others, std::size_t count, Merit* best) {
  for (std::size_t i = 0; i < count; ++i) best[i] = std::max(best[i], others[i]);
}

/// Gives each set of three free cells the greatest number of the sets of four that hold it. Both
/// are in the order of their ranks, in which the sets a < b < c < d with the same c and d stand
/// together.
void raise_triples(int cells, const Merit* fours, Merit* triples) {
  for (int d = 3; d < cells; ++d) {
    raise_to(fours, choose(d, 3), triples);  // without d
    for (int c = 2; c < d; ++c) {
      raise_to(fours, choose(c, 2), &triples[choose(d, 3)]);  // without c
      Merit* const with_c_and_d = &triples[choose(d, 3) + choose(c, 2)];
      for (int b = 1; b < c; ++b) {
        Merit without_a = Merit::none;
        for (int a = 0; a < b; ++a, ++fours) {
          with_c_and_d[a] = std::max(with_c_and_d[a], *fours);
          without_a = std::max(without_a, *fours);
        }
        with_c_and_d[b] = std::max(with_c_and_d[b], without_a);
      }
    }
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
  const LayerIndex& parents = LayerIndex::of(game.board(), kAllPieces - 1);
  const LayerIndex& children = LayerIndex::of(game.board(), kAllPieces);
  const int sign = game.choice_sign(kAllPieces - 1);

  const auto choices = drop_choices(game, kAllPieces, row, movement);
  std::vector<Merit> best(parents.row_length(), Merit::none);
  raise_triples(game.board().cell_count() - kPiecesEach, choices.data(), best.data());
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
