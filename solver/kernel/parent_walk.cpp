#include "solver/kernel/parent_walk.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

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
  return (line != nullptr ? line->in_play : masks.in_play).has(position.column());
}

bool passes(const StripMasks& masks, Bit position) {
  const SpecialLine* const line = special_line(masks, position.line());
  return line != nullptr && line->passing.has(position.column());
}

void add_decided(const StripWork& strip, Bit position) {
  strip.decided[position.line()].set(position.column());
  strip.changed[position.line() / kTileLines] |= Mask{1} << position.line() % kTileLines;
}

}  // namespace

ParentWalk::ParentWalk(Board board, LinkLists moves)
    : rows_(board), turn_bits_(std::countr_zero(rows_.turns)), moves_(std::move(moves)) {
  moves_back_.links = moves_.links;
  moves_back_.starts.assign(rows_.full().count() + 1, 0);
  for (const Link move : moves_.links) ++moves_back_.starts[move.target()];
  std::partial_sum(moves_back_.starts.begin(), moves_back_.starts.end(),
                   moves_back_.starts.begin());
  for (std::size_t row = moves_.list_count(); row-- > 0;) {
    for (const Link move : moves_.list(row))
      moves_back_.links[--moves_back_.starts[move.target()]] = Link(row, move.symmetry());
  }
}

/// The child that `link` leads to, as a bit of the transposed band.
Bit ParentWalk::child_of(Bit parent, Link link) const {
  const auto [place, symmetry] = split(parent.column());
  return {link.target(), column_of(place, kComposed[inverse(symmetry)][link.symmetry()])};
}

bool ParentWalk::has(const Band& band, Bit parent, Link link) const {
  const auto [place, symmetry] = split(parent.column());
  const std::size_t column =
      column_of(link.target(), kComposed[inverse(symmetry)][link.symmetry()]);
  return Bit(place, column % Line::kColumns).is_in(band.by_strip[column / Line::kColumns]);
}

// A move to h·m' leads from (m, g·w) to (w, g⁻¹h·m').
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
    const std::size_t first_column = rows_.strip_of({0, change.head.tile}) * Line::kColumns;
    const std::size_t first_place = rows_.first_row_of({0, change.head.tile});
    change.for_each_position([&](Bit child) {
      const auto [moved, symmetry] = split(first_column + child.column());
      const std::size_t place = first_place + child.line();
      const int back = inverse(symmetry);
      const auto moves = moves_back_.list(moved);
      if (parents.size() <= count + moves.size()) parents.resize(2 * (count + moves.size() + 1));
      Bit* next = &parents[count];
      for (const Link move : moves) {
        __builtin_prefetch(&strip.safe[move.target()]);
        *next++ = Bit(move.target(), column_of(place, kComposed[move.symmetry()][back]));
      }
      count += moves.size();
      if (const Bit stay(moved, column_of(place, back)); passes(strip.masks, stay))
        parents[count++] = stay;
      if (count - kept >= kParentsAtOnce) keep_the_safe();
    });
  });
  keep_the_safe();
  parents.resize(kept);
  std::erase_if(parents, [&](Bit parent) { return !in_play(strip.masks, parent); });
  return parents;
}

bool ParentWalk::steps_into(const Band& children, Bit parent, bool passing) const {
  const auto hits = [&](Link step) { return static_cast<int>(has(children, parent, step)); };
  if (passing) return hits(Link(parent.line(), 0)) != 0;
  // Four at a time, so that their loads overlap.
  auto steps = moves_.list(parent.line());
  for (; steps.size() >= 4; steps = steps.subspan(4)) {
    if ((hits(steps[0]) | hits(steps[1]) | hits(steps[2]) | hits(steps[3])) != 0) return true;
  }
  return std::ranges::any_of(steps, hits);
}

/// Into `children`; or, if the opponent picks, into their complement.
bool ParentWalk::drops_into(const Band& children, Bit parent, const DropRule& rule) const {
  return std::ranges::any_of(moves_.list(parent.line()), [&](Link drop) {
    return has(children, parent, drop) != rule.opponent_picks() &&
           rule.allows(child_of(parent, drop));
  });
}

// A child that is good for whoever picks decides its parent at once. One that is bad does so only
// if no other choice is left.
[[gnu::flatten]] void ParentWalk::decide(bool finds_wins, std::string_view last_ply,
                                         const Band& children, const StripWork& strip) const {
  const std::vector<Bit> parents = open_parents(last_ply, strip);
  if (parents.size() >
      rows_.side / 8 * children.by_strip.size()) {  // they will need most of the band
    for (const Line* const lines : children.by_strip) {
      for (std::size_t line = 0; line < rows_.side; ++line) __builtin_prefetch(&lines[line]);
    }
  }
  const auto is_decided = [&](Bit parent) {
    if (!rows_.drops(parent.line()))
      return finds_wins || !steps_into(children, parent, passes(strip.masks, parent));
    if (finds_wins != strip.drop_rule.opponent_picks())
      return finds_wins || !parent.is_in(strip.lost);
    return !drops_into(children, parent, strip.drop_rule);
  };
  for (const Bit parent : parents) {
    if (is_decided(parent)) add_decided(strip, parent);
  }
}

}  // namespace teeko
