#include "solver/kernel/movement_rules.hpp"

#include <algorithm>
#include <map>

#include "core/platform/parallel.hpp"
#include "solver/kernel/drop_rule.hpp"

namespace teeko {
namespace {

/// By strip, the lines of one mover that differ from the usual masks.
using SpecialLines = std::map<std::size_t, SpecialLine>;

/// Marks every pair of a strip that does not overlap. Returns the waiting sets that are ordinary.
Line set_up_ordinary(const Game& game, std::size_t strip, Line* safe) {
  const MatrixRows rows(game.board());
  const CellLines waiting(game.board(), strip, [](int symmetry) { return symmetry; });
  for (std::size_t row = 0; row < rows.count(); ++row) {
    if (const auto mover = rows.mover(row)) safe[row] = waiting.beside(*mover);
  }
  Line ordinary;
  for (std::size_t place = 0; place < kTileSide; ++place) {
    const auto set = rows.mover(strip * kTileSide + place);
    for (int symmetry = 0; set && symmetry < game.board().symmetry_count(); ++symmetry)
      ordinary.set(place, symmetry, !game.is_special(*set));
  }
  return ordinary;
}

SpecialLines set_up_special(const Game& game, Points goal, std::size_t mover, BitMatrix& safe,
                            BitMatrix& lost, const std::vector<StripMasks>& masks) {
  const MatrixRows rows(game.board());
  const auto set = rows.mover(mover);
  if (!set) return {};
  SpecialLines lines;
  game.for_each_special_partner(*set, game.board().pieces_each(), [&](CellSet waiting) {
    const Position position{*set, waiting, rows.drops(mover) ? Side::white : Side::black};
    const auto member = rows.full().member(waiting);
    const std::size_t strip = member.set_class / kTileSide;
    const std::size_t place = member.set_class % kTileSide;
    if (!safe.owned().contains(strip)) return;
    const auto mark = [&](Line& line, bool value) {
      member.for_each_turn([&](int symmetry) { line.set(place, symmetry, value); });
    };
    if (!game.legal(position)) return mark(safe.strip(strip)[mover], false);

    const Outcome outcome = game.outcome(position);
    if (outcome.distance(goal).decided()) mark(lost.strip(strip)[mover], true);
    const bool passes = !outcome.over() && game.blocked(position);
    const Line& usually_in_play = masks[strip - safe.owned().first].in_play;
    if (usually_in_play.has(place, 0) != outcome.over() && !passes) return;
    SpecialLine& line =
        lines.try_emplace(strip, SpecialLine{usually_in_play, {}, mover}).first->second;
    mark(line.in_play, !outcome.over());
    mark(line.passing, passes);
  });
  return lines;
}

}  // namespace

std::vector<StripMasks> set_up_movement(const Game& game, Points goal, BitMatrix& safe,
                                        BitMatrix& lost) {
  assert(!game.rules().limit_plies);
  const StripRange owned = safe.owned();
  std::vector<StripMasks> masks(owned.count());
  parallel_for(owned.count(), [&](std::size_t i) {
    masks[i].in_play = set_up_ordinary(game, owned.first + i, safe.strip(owned.first + i));
  });

  std::vector<SpecialLines> special(MatrixRows(game.board()).count());
  parallel_for_each(special.size(), kTileSide, [&](std::size_t mover) {
    special[mover] = set_up_special(game, goal, mover, safe, lost, masks);
  });
  for (SpecialLines& lines : special) {
    for (const auto& [strip, line] : lines) masks[strip - owned.first].special.push_back(line);
    lines.clear();
  }
  return masks;
}

}  // namespace teeko
