// What the report may conclude from tallies. Each test is strict enough that a bot with no such
// trait is wrongly told of any, in the whole report, at most one time in twenty.
#pragma once

#include <span>
#include <vector>

#include "tools/features/grade/marks.hpp"

namespace teeko {

inline constexpr double kFalseAlarms = 0.05;

/// The chance that `part` would come out so badly if it were as easy as `rest`, by Fisher's test.
double chance_of_shortfall(const Tally& part, const Tally& rest);

/// Tallies taken together.
struct Group {
  Tally sum;
  std::size_t size = 0;

  void add(const Tally& tally) {
    sum += tally;
    ++size;
  }
};

/// Whether a group is worse than the rest beyond chance, allowing for all the ways to pick it.
bool is_worse(const Group& group, const Group& rest);

/// The places of those tallies that are worse than the others beyond chance, together and each
/// alone, allowing for all the ways to pick them.
std::vector<std::size_t> worse_than_the_rest(std::span<const Tally> tallies);

/// The chance that two equal bots would be so far apart on one exam, by McNemar's test.
double chance_of_gap(const Marks& one, const Marks& other);

}  // namespace teeko
