// One pass over a table, for all the positions at clock 0 that meet some conditions.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "solver/survey/conditions.hpp"

namespace teeko {

/// A class of twins, of which some meet the conditions.
struct Match {
  Position position;
  std::optional<Value> value;  ///< nothing for an illegal pair
  SymmetrySet turns = 0;       ///< each makes another of those twins of `position`

  int count() const { return std::popcount(turns); }
};

/// Calls `visit` for some matches at a time, all of one layer, on all threads and in no set order.
void for_each_match(const Conditions& conditions, const StreamOptions& options,
                    const std::function<void(std::span<const Match>)>& visit);

/// Calls `visit(twin, slot)` for the twins that a match counts. A slot orders the positions of a
/// layer: it is 8 times the entry, plus the symmetry that makes the position of that entry.
template <class Visit>
void for_each_twin(const Conditions& conditions, const Match& match, Visit visit) {
  const LayerIndex& index = conditions.solution().table().index(match.position.pieces());
  if (conditions.filter().one_of_each_class) {
    const std::uint64_t entry = index.leading_entry(match.position);
    const Position leader = index.unrank(entry);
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
