// Many rule sets side by side.
#pragma once

#include <string>
#include <vector>

#include "core/text/rule_settings.hpp"
#include "solver/jobs/table_store.hpp"
#include "solver/survey/mistakes.hpp"

namespace teeko {

inline constexpr std::size_t kMostAtlasRuleSets = 2000;

/// Values are split by ';', and by ',' unless the option itself takes a list. A range such as "1-5"
/// stands for each of its numbers.
std::vector<std::string> atlas_values(const std::string& name, const std::string& list);

/// Every combination of some lists of option values. With no lists it is the grid of
/// data/atlas.json. Combinations that make no game are left out, unless a value is in no other.
/// Each set of rules comes once, under the variant that spells it with the fewest options.
std::vector<Rules> rule_grid(const Settings& lists);

struct AtlasEntry {
  Rules rules;
  std::size_t figures = 0;
  Value start;
  Side chooser = Side::black;       ///< of the first drop
  std::vector<Move> winning_drops;  ///< for the chooser
  std::vector<Move> drawing_drops;
  std::vector<Move> losing_drops;
  double decided_share = 0;
  double movement_decided_share = 0;
  MistakeShares mistakes;
  int longest_win_plies = 0;
  int sufficient_limit_plies = 0;
  std::uint64_t drawn_by_limit = 0;
};

/// Quick boards are solved in memory and leave no files. Others must be in `store`.
std::vector<AtlasEntry> make_atlas(const std::vector<Rules>& all_rules, const TableStore& store,
                                   const Progress& progress);

/// The fair rule sets, those that start as a draw, with the highest share of decided positions
/// first.
std::vector<const AtlasEntry*> fair_and_sharp(const std::vector<AtlasEntry>& atlas);

/// Rule sets that differ only in placement. They share a movement phase, and so nearly all
/// positions.
struct AtlasFamily {
  Rules rules;                          ///< with the usual placement
  std::vector<const AtlasEntry*> fair;  ///< those with the fewest changes to it first
};

/// The families that have a fair member, with the highest share of decided movement positions
/// first.
std::vector<AtlasFamily> fair_families(const std::vector<AtlasEntry>& atlas);

/// What `rules` change in the usual placement, such as "--drops asss"; empty if nothing.
std::string placement_text(const Rules& rules);

}  // namespace teeko
