#include "solver/kernel/movement_rules.hpp"

#include <algorithm>
#include <map>

#include "core/platform/parallel.hpp"
#include "solver/kernel/drop_rule.hpp"

namespace teeko {
namespace {

/// By strip, the lines of one mover that differ from the usual masks.
using SpecialLines = std::map<std::size_t, SpecialLine>;

struct LostTile {
  Tile tile{};
  Mask lines = 0;
};
using LostTiles = std::map<std::size_t, LostTile>;  ///< of one band

/// Marks every pair of a strip that does not overlap. Returns the waiting sets that are ordinary.
Line set_up_ordinary(const Game& game, const MatrixRows& rows, std::size_t strip, Line* safe) {
  const CellLines waiting(game.board(), strip, [](int symmetry) { return symmetry; });
  for (std::size_t row = 0; row < rows.rows(); ++row) {
    if (const auto mover = rows.mover(row)) safe[row] = waiting.beside(*mover);
  }
  Line ordinary;
  for (std::size_t column = 0; column < Line::kColumns; ++column) {
    const auto set = rows.mover(strip * rows.side + column / rows.turns);
    ordinary.set(column, set && !game.is_special(*set));
  }
  return ordinary;
}

SpecialLines set_up_special(const Game& game, Points goal, const MatrixRows& rows,
                            std::size_t mover, BitMatrix& safe, LostTiles& lost,
                            const std::vector<StripMasks>& masks) {
  const auto set = rows.mover(mover);
  if (!set) return {};
  SpecialLines lines;
  game.for_each_special_partner(*set, game.board().pieces_each(), [&](CellSet waiting) {
    const Position position{*set, waiting, rows.drops(mover) ? Side::white : Side::black};
    const auto member = rows.full().member(waiting);
    const std::size_t strip = member.set_class * rows.turns / Line::kColumns;
    const std::size_t column = member.set_class * rows.turns % Line::kColumns;
    if (!safe.owned().contains(strip)) return;
    const auto mark = [&](Line& line, bool value) {
      member.for_each_turn([&](int symmetry) { line.set(column + symmetry, value); });
    };
    if (!game.legal(position)) return mark(safe.strip(strip)[mover], false);

    const Outcome outcome = game.outcome(position);
    if (outcome.distance(goal).decided()) {
      LostTile& some = lost[rows.place_of(strip, mover).tile];
      mark(some.tile[mover % kTileLines], true);
      some.lines |= Mask{1} << mover % kTileLines;
    }
    const bool passes = !outcome.over() && game.blocked(position);
    const Line& usually_in_play = masks[strip - safe.owned().first].in_play;
    if (usually_in_play.has(column) != outcome.over() && !passes) return;
    SpecialLine& line =
        lines.try_emplace(strip, SpecialLine{usually_in_play, {}, mover}).first->second;
    mark(line.in_play, !outcome.over());
    mark(line.passing, passes);
  });
  return lines;
}

}  // namespace

std::vector<StripMasks> set_up_movement(const Game& game, Points goal, BitMatrix& safe,
                                        const LostTileVisit& lost) {
  assert(!game.rules().limit_plies);
  const MatrixRows rows(game.board());
  const StripRange owned = safe.owned();
  std::vector<StripMasks> masks(owned.count());
  parallel_for(owned.count(), [&](std::size_t i) {
    masks[i].in_play = set_up_ordinary(game, rows, owned.first + i, safe.strip(owned.first + i));
  });

  std::vector<SpecialLines> special(rows.rows());
  parallel_for(rows.bands, [&](std::size_t band) {
    LostTiles tiles;
    for (std::size_t mover = band * rows.side; mover < (band + 1) * rows.side; ++mover)
      special[mover] = set_up_special(game, goal, rows, mover, safe, tiles, masks);
    for (auto& [number, some] : tiles) lost({band, number}, some.lines, some.tile.data());
  });
  for (SpecialLines& lines : special) {
    for (const auto& [strip, line] : lines) masks[strip - owned.first].special.push_back(line);
    lines.clear();
  }
  return masks;
}

}  // namespace teeko
