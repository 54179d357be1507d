#include "solver/kernel/parent_walk.hpp"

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

/// Parents are fetched from memory this many at a time, before any is looked at.
constexpr std::size_t kParentsAtOnce = 256;

const SpecialLine* special_line(const StripMasks& masks, std::size_t mover) {
  const auto line = std::ranges::lower_bound(masks.special, mover, {}, &SpecialLine::mover);
  return line != masks.special.end() && line->mover == mover ? &*line : nullptr;
}

bool in_play(const StripMasks& masks, Bit position) {
  const SpecialLine* const line = special_line(masks, position.line());
  return (line != nullptr ? line->in_play : masks.in_play)
      .has(position.place(), position.symmetry());
}

bool passes(const StripMasks& masks, Bit position) {
  const SpecialLine* const line = special_line(masks, position.line());
  return line != nullptr && line->passing.has(position.place(), position.symmetry());
}

void add_decided(const StripWork& strip, Bit position) {
  strip.decided[position.line()].set(position.place(), position.symmetry());
  strip.changed[position.line() / kTileSide] |= Mask{1} << position.line() % kTileSide;
}

}  // namespace

ParentWalk::ParentWalk(const Game& game) {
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
[[gnu::flatten]] std::vector<Bit> ParentWalk::open_parents(std::string_view last_ply,
                                                           const StripWork& strip) const {
  std::vector<Bit> parents;
  std::size_t kept = 0;
  std::size_t count = 0;
  // With no branch, since it could not be predicted.
  const auto keep_the_safe = [&] {
    for (const Bit parent : std::span(parents).subspan(kept, count - kept)) {
      parents[kept] = parent;
      kept += static_cast<std::size_t>(parent.is_in(strip.safe));
    }
    count = kept;
  };
  for_each_change(last_ply, [&](const Change& change) {
    change.for_each_position([&](Bit child) {
      const std::size_t moved = change.head.strip * kTileSide + child.place();
      const int back = inverse(child.symmetry());
      const auto steps = steps_back_.list(moved);
      if (parents.size() <= count + steps.size()) parents.resize(2 * (count + steps.size() + 1));
      Bit* next = &parents[count];
      for (const Link step : steps) {
        __builtin_prefetch(&strip.safe[step.target()]);
        *next++ = Bit(step.target(), child.line(), kComposed[step.symmetry()][back]);
      }
      count += steps.size();
      if (const Bit stay(moved, child.line(), back); passes(strip.masks, stay))
        parents[count++] = stay;
      if (count - kept >= kParentsAtOnce) keep_the_safe();
    });
  });
  keep_the_safe();
  parents.resize(kept);
  std::erase_if(parents, [&](Bit parent) { return !in_play(strip.masks, parent); });
  return parents;
}

bool ParentWalk::has_safe_child(Bit parent, bool passing, const Band& safe) const {
  const auto& turned_back = kComposed[inverse(parent.symmetry())];
  const std::size_t place = parent.place();
  const auto is_safe = [&](Link step) {
    return static_cast<int>(Bit(place, step.target() % kTileSide, turned_back[step.symmetry()])
                                .is_in(safe.tiles[step.target() / kTileSide]));
  };
  if (passing) return is_safe(Link(parent.line(), 0)) != 0;
  // Four at a time, so that their loads overlap.
  auto steps = steps_.list(parent.line());
  for (; steps.size() >= 4; steps = steps.subspan(4)) {
    if ((is_safe(steps[0]) | is_safe(steps[1]) | is_safe(steps[2]) | is_safe(steps[3])) != 0)
      return true;
  }
  return std::ranges::any_of(steps, is_safe);
}

void ParentWalk::find_wins(std::string_view last_ply, const StripWork& strip) const {
  for (const Bit parent : open_parents(last_ply, strip)) add_decided(strip, parent);
}

// None of the parents is lost yet, since each had a safe child until the last ply.
[[gnu::flatten]] void ParentWalk::find_losses(std::string_view last_ply, const Band& safe,
                                              const StripWork& strip) const {
  const std::vector<Bit> parents = open_parents(last_ply, strip);
  if (parents.size() > kTileSide / 8 * safe.tiles.size()) {  // they will need most of the band
    for (const Line* const tile : safe.tiles) {
      for (std::size_t line = 0; line < kTileSide; ++line) __builtin_prefetch(&tile[line]);
    }
  }
  for (const Bit parent : parents) {
    if (!has_safe_child(parent, passes(strip.masks, parent), safe)) add_decided(strip, parent);
  }
}

}  // namespace teeko
