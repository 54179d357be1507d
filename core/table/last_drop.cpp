#include "core/table/last_drop.hpp"

#include <algorithm>
#include <limits>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

constexpr std::int16_t kNoChoice = std::numeric_limits<std::int16_t>::min();

void raise_to(const std::int16_t* others, std::size_t count, std::int16_t* best) {
  for (std::size_t i = 0; i < count; ++i) best[i] = std::max(best[i], others[i]);
}

/// Gives each set of three free cells the greatest number of the sets of four that hold it. Both
/// are in the order of their ranks, in which the sets a < b < c < d with the same c and d stand
/// together.
void raise_triples(int cells, const std::int16_t* fours, std::int16_t* triples) {
  for (int d = 3; d < cells; ++d) {
    raise_to(fours, choose(d, 3), triples);  // without d
    for (int c = 2; c < d; ++c) {
      raise_to(fours, choose(c, 2), &triples[choose(d, 3)]);  // without c
      std::int16_t* const with_c_and_d = &triples[choose(d, 3) + choose(c, 2)];
      for (int b = 1; b < c; ++b) {
        std::int16_t without_a = kNoChoice;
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

std::vector<std::int16_t> drop_choices(const Game& game, int pieces, std::size_t row,
                                       std::span<const Distance> children) {
  const LayerIndex& index = LayerIndex::of(game.board(), pieces);
  std::vector<std::int16_t> choices(children.size());
  fill_merits(children, choices, game.owner_picks(pieces - 1) ? -1 : 1);
  for_each_special_position(game, index, row, [&](const Position& child, CellSet white) {
    if (!game.ban_on_drop(child).empty()) choices[index.column(row, white)] = kNoChoice;
  });
  return choices;
}

std::vector<Distance> last_drop_row(const Game& game, int goal, std::size_t row,
                                    std::span<const Distance> movement) {
  const LayerIndex& parents = LayerIndex::of(game.board(), kAllPieces - 1);
  const LayerIndex& children = LayerIndex::of(game.board(), kAllPieces);
  const int sign = game.owner_picks(kAllPieces - 1) ? -1 : 1;

  const auto choices = drop_choices(game, kAllPieces, row, movement);
  std::vector<std::int16_t> best(parents.row_length(), -Distance::kTopMerit + 1);
  raise_triples(game.board().cell_count() - kPiecesEach, choices.data(), best.data());
  std::vector<Distance> values(best.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = Distance::from_merit(sign * best[i]).before();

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
