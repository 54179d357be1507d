#include "solver/kernel/tail.hpp"

#include <algorithm>
#include <numeric>

#include "core/index/layer_index.hpp"

namespace teeko {
namespace {

constexpr auto kComposed = [] {
  std::array<std::array<std::uint8_t, kSymmetries>, kSymmetries> table{};
  for (int second = 0; second < kSymmetries; ++second) {
    for (int first = 0; first < kSymmetries; ++first) table[second][first] = compose(second, first);
  }
  return table;
}();

struct Rights {
  bool in_play;
  bool passes;
};

Rights rights_of(const StripMasks& masks, std::size_t mover, std::size_t place, int symmetry) {
  const auto line = std::ranges::lower_bound(masks.special, mover, {}, &SpecialLine::mover);
  if (line == masks.special.end() || line->mover != mover)
    return {masks.in_play.has(place, symmetry), false};
  return {line->in_play.has(place, symmetry), line->passing.has(place, symmetry)};
}

void add_fresh(const StripWork& strip, std::size_t mover, std::size_t place, int symmetry) {
  strip.fresh[mover].set(place, symmetry);
  strip.changed[mover / kTileSide] |= Mask{1} << mover % kTileSide;
}

}  // namespace

Tail::Tail(const Game& game) {
  const SetClasses& classes = LayerIndex::of(game.board(), kAllPieces).rows();
  for (std::size_t mover = 0; mover < classes.count(); ++mover) {
    const CellSet set = classes.representative(mover);
    for (const Cell from : set) {
      for (const Cell to : game.steps_from(from) - set)
        steps_.links.emplace_back(classes.member(set.without(from).with(to)));
    }
    steps_.end_list();
  }

  steps_back_.links = steps_.links;
  steps_back_.starts.assign(classes.count() + 1, 0);
  for (const Link step : steps_.links) ++steps_back_.starts[step.target()];
  std::partial_sum(steps_back_.starts.begin(), steps_back_.starts.end(),
                   steps_back_.starts.begin());
  for (std::size_t mover = classes.count(); mover-- > 0;) {
    for (const Link step : steps_.list(mover))
      steps_back_.links[--steps_back_.starts[step.target()]] = Link(mover, step.symmetry());
  }
}

// A step to h·m' leads from (m, g·w) to (w, g⁻¹h·m').
template <class Visit>
void Tail::for_each_parent(std::string_view news, Visit visit) const {
  for_each_change(news, [&](const Change& change) {
    change.for_each_position([&](std::size_t line, std::size_t place, int symmetry) {
      const std::size_t moved = change.head.strip * kTileSide + place;
      const int back = inverse(symmetry);
      for (const Link step : steps_back_.list(moved))
        visit(Bit{step.target(), line, kComposed[step.symmetry()][back]}, false);
      visit(Bit{moved, line, back}, true);
    });
  });
}

bool Tail::has_safe_child(Bit parent, bool passes, const Band& safe) const {
  const auto& turned_back = kComposed[inverse(parent.symmetry)];
  const auto is_safe = [&](Link step) {
    return safe.tiles[step.target() / kTileSide][parent.place].has(step.target() % kTileSide,
                                                                   turned_back[step.symmetry()]);
  };
  return passes ? is_safe(Link(parent.mover, 0))
                : std::ranges::any_of(steps_.list(parent.mover), is_safe);
}

[[gnu::flatten]] void Tail::find_wins(std::string_view news, const StripWork& strip) const {
  for_each_parent(news, [&](Bit parent, bool by_pass) {
    const auto [mover, place, symmetry] = parent;
    if (!strip.safe[mover].has(place, symmetry)) return;
    const Rights rights = rights_of(strip.masks, mover, place, symmetry);
    if (rights.in_play && (rights.passes || !by_pass)) add_fresh(strip, mover, place, symmetry);
  });
}

[[gnu::flatten]] void Tail::find_losses(std::string_view news, const Band& safe,
                                        const StripWork& strip) const {
  for_each_parent(news, [&](Bit parent, bool) {
    const auto [mover, place, symmetry] = parent;
    if (!strip.safe[mover].has(place, symmetry) || strip.lost[mover].has(place, symmetry)) return;
    const Rights rights = rights_of(strip.masks, mover, place, symmetry);
    if (rights.in_play && !has_safe_child(parent, rights.passes, safe))
      add_fresh(strip, mover, place, symmetry);
  });
}

}  // namespace teeko
