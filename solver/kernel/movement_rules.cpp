#include "solver/kernel/movement_rules.hpp"

#include <algorithm>
#include <map>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

/// By strip, the lines of one mover that differ from the usual masks.
using SpecialLines = std::map<std::size_t, SpecialLine>;

/// Marks every pair of a strip that does not overlap. Returns the waiting sets that are ordinary.
Line set_up_ordinary(const Game& game, std::size_t strip, Line* safe) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  const SetClasses& classes = index.rows();
  const std::size_t first = strip * kTileSide;
  Line every;
  Line ordinary;
  std::array<Line, kMostCells> holding{};
  for (std::size_t place = 0; place < std::min(kTileSide, classes.count() - first); ++place) {
    const CellSet waiting = classes.representative(first + place);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const CellSet image = index.symmetries().apply(symmetry, waiting);
      assert(game.is_special(image) == game.is_special(waiting));
      every.set(place, symmetry);
      ordinary.set(place, symmetry, !game.is_special(waiting));
      for (const Cell cell : image) holding[number(cell)].set(place, symmetry);
    }
  }
  for (std::size_t mover = 0; mover < classes.count(); ++mover) {
    Line disjoint = every;
    for (const Cell cell : classes.representative(mover))
      disjoint = disjoint - holding[number(cell)];
    safe[mover] = disjoint;
  }
  return ordinary;
}

SpecialLines set_up_special(const Game& game, Points goal, std::size_t mover, BitMatrix& safe,
                            BitMatrix& lost, const std::vector<StripMasks>& masks) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  SpecialLines lines;
  for_each_special_position(game, index, mover, [&](const Position& position, CellSet waiting) {
    const auto member = index.rows().member(waiting);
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

  std::vector<SpecialLines> special(LayerIndex::of(game.board(), kAllPieces).rows().count());
  parallel_for(safe.all_strips(), [&](std::size_t band) {
    const std::size_t end = std::min((band + 1) * kTileSide, special.size());
    for (std::size_t mover = band * kTileSide; mover < end; ++mover)
      special[mover] = set_up_special(game, goal, mover, safe, lost, masks);
  });
  for (SpecialLines& lines : special) {
    for (const auto& [strip, line] : lines) masks[strip - owned.first].special.push_back(line);
    lines.clear();
  }
  return masks;
}

}  // namespace teeko
