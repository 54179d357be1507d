// One pass over a table, for all the positions that meet some conditions.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "solver/survey/conditions.hpp"

namespace teeko {

/// A class of twins, of which some meet the conditions, over a run of clocks. The run starts at the
/// clock of `position`, and takes every second one, so that one side moves in all.
struct Match {
  Position position;
  std::optional<Value> value;  ///< nothing for an illegal pair
  SymmetrySet turns = 0;       ///< each makes another of those twins of `position`
  int clocks = 1;

  std::uint64_t count() const { return std::uint64_t{1} * std::popcount(turns) * clocks; }
  int last_clock() const { return position.clock + 2 * (clocks - 1); }
  bool has_clock(int clock) const {
    return clock >= position.clock && clock <= last_clock() && (clock - position.clock) % 2 == 0;
  }
};

using MatchVisit = std::function<void(std::span<const Match>)>;

/// Calls `visit` for some matches at a time, all of one layer, on all threads and in no set order.
void for_each_match(const Conditions& conditions, const StreamOptions& options,
                    const MatchVisit& visit);

/// The same, but it leaves out the searches, which must be made for each clock.
void for_each_candidate(const Conditions& conditions, const StreamOptions& options,
                        const MatchVisit& visit);

/// Calls `visit(twin, slot)` for a match's twins at its first clock. A slot orders the positions of
/// a layer: it is 8 times the entry, plus the symmetry that makes the position of that entry.
template <class Visit>
void for_each_twin(const Conditions& conditions, const Match& match, Visit visit) {
  const LayerIndex& index = conditions.solution().table().index(match.position.pieces());
  if (conditions.filter().one_of_each_class) {
    const std::uint64_t entry = index.leading_entry(match.position);
    const Position leader = at_clock(index.unrank(entry), match.position.clock);
    return visit(
        turned(index.symmetries(), std::countr_zero(conditions.fitting_turns(leader)), leader),
        entry * kSymmetries);
  }
  for (unsigned rest = match.turns; rest != 0; rest &= rest - 1) {
    const Position twin = turned(index.symmetries(), std::countr_zero(rest), match.position);
    const int back = index.rows().member(index.sets_of(twin).first).first_symmetry();
    visit(twin, index.rank(twin) * kSymmetries + inverse(back));
  }
}

}  // namespace teeko
