#include "tools/features/atlas/atlas.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/support/embedded.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/same_play.hpp"
#include "solver/play/answer.hpp"
#include "solver/survey/census.hpp"
#include "tools/input/json.hpp"

namespace teeko {
namespace {

Settings default_lists() {
  Settings lists;
  const Json data = parse_json(embedded_file("data/atlas.json").value());
  for (const auto& option : data.items())
    lists.emplace_back(option.key(), join(option.value(), ";"));
  return lists;
}

[[noreturn]] void refuse_large_grid() {
  refuse("an atlas has at most {} rule sets", kMostAtlasRuleSets);
}

/// Such as "1-5", for an option that takes a number.
bool is_range(const RuleOption* option, std::string_view value) {
  return option != nullptr &&
         (option->is_limit() || option->name == "board" || option->name == "pieces-each") &&
         split(plain_punctuation(value), "-").size() == 2;
}

std::vector<Settings> combinations(const Settings& lists) {
  std::vector<Settings> grid(1);
  for (const auto& [name, list] : lists) {
    const auto values = atlas_values(name, list);
    if (values.empty()) refuse("--{} needs a value", name);
    if (grid.size() * values.size() > kMostAtlasRuleSets) refuse_large_grid();
    std::vector<Settings> larger;
    for (const Settings& settings : grid) {
      for (const std::string& value : values)
        larger.emplace_back(settings).emplace_back(name, value);
    }
    grid = std::move(larger);
  }
  return grid;
}

/// Counting the two largest layers is most of the work, and the early drops do not change them.
struct LateLayers {
  Game game;
  std::optional<int> limit_plies;
  Census census;
  double movement_decided_share;
  MistakeShares mistakes;

  bool serve(const Solution& solution) const {
    const Game& other = solution.table().game();
    return limit_plies == solution.rules().limit_plies && game.goals() == other.goals() &&
           std::ranges::all_of(game.goals(), [&](Points goal) {
             return same_play({game, goal}, {other, goal}, game.board().all_pieces() - 1);
           });
  }
};

class AtlasMaker {
 public:
  AtlasEntry entry_for(const Solution& solution) {
    const LateLayers& late = late_layers_of(solution);
    const Census early = take_census(solution, layers_up_to(solution.board().all_pieces() - 2));
    LayerCensus census = late.census.total;
    census.add(early.total);

    AtlasEntry entry;
    entry.rules = solution.rules();
    entry.figures = solution.game().figures().size();
    entry.start = solution.value({});
    entry.decided_share = share_of(census.decided(), census.legal());
    entry.movement_decided_share = late.movement_decided_share;
    entry.mistakes = late.mistakes;
    entry.chooser = solution.game().chooser({});
    entry.longest_win_plies = census.longest_win_plies;
    entry.sufficient_limit_plies =
        std::max(early.sufficient_limit_plies(), late.census.sufficient_limit_plies());
    entry.drawn_by_limit = census.drawn_by_limit;
    for (const RankedMove& drop : ranked_moves(solution, {})) {
      const Result result = drop.verdict.value.seen_by(entry.chooser, Side::black).result;
      (result == Result::win    ? entry.winning_drops
       : result == Result::draw ? entry.drawing_drops
                                : entry.losing_drops)
          .push_back(drop.move);
    }
    return entry;
  }

 private:
  const LateLayers& late_layers_of(const Solution& solution) {
    const auto known = std::ranges::find_if(
        late_layers_, [&](const LateLayers& late) { return late.serve(solution); });
    if (known != late_layers_.end()) return *known;
    if (late_layers_.size() == kMostKept) late_layers_.pop_back();
    const int all_pieces = solution.board().all_pieces();
    // First, as it leaves a small table unpacked.
    const auto mistakes = mistake_shares(solution, all_pieces);
    const Census census = take_census(solution, {all_pieces - 1, all_pieces});
    const LayerCensus& movement = census.layers[all_pieces];
    late_layers_.push_front({solution.table().game(), solution.rules().limit_plies, census,
                             share_of(movement.decided(), movement.legal()), mistakes});
    return late_layers_.front();
  }

  static constexpr std::size_t kMostKept = 8;
  std::list<LateLayers> late_layers_;  ///< the latest first, since like rules come together
};

/// The same rules, from the variant that needs the fewest options to spell them. A tie goes to the
/// first of `given`, or else to the variant with the fewest figures, which brings none that the
/// board is too small for.
Rules plainest(Rules rules, std::vector<std::string> given) {
  static const auto named = [] {
    std::multimap<std::size_t, std::string> by_figures;
    for (const Variant& variant : variants()) {
      if (!variant.drop_form)
        by_figures.emplace(parse_rules(variant.name).figures.size(), variant.name);
    }
    return by_figures;
  }();
  for (const auto& [figures, name] : named) given.push_back(name);
  rules.variant = std::ranges::min(given, {}, [&](const std::string& variant) {
    Rules renamed = rules;
    renamed.variant = variant;
    return parse_settings(rules_label(renamed)).size();
  });
  return rules;
}

Rules with_usual_placement(Rules rules) {
  const Rules usual;
  rules.drop_wins = usual.drop_wins;
  rules.drops.assign(rules.drops.size(), usual.drops.front());
  rules.centre = usual.centre;
  return rules;
}

Settings placement_changes(const Rules& rules) {
  return changed_settings(all_settings(rules), all_settings(with_usual_placement(rules)));
}

}  // namespace

std::vector<std::string> atlas_values(const std::string& name, const std::string& list) {
  const RuleOption* const option = rule_option_named(name);
  const bool takes_list =
      option != nullptr ? option->values == "LIST" : list.find("--") != std::string::npos;
  const std::string text = lower(list);
  std::vector<std::string> values;
  for (const std::string_view value : split(text, takes_list ? ";" : ";,")) {
    if (!is_range(option, value)) {
      values.emplace_back(value);
      continue;
    }
    const auto [first, last] = parse_range(value, 0, kLongestClock, "--" + name);
    if (std::cmp_greater(values.size() + last - first, kMostAtlasRuleSets)) refuse_large_grid();
    for (int number = first; number <= last; ++number) values.push_back(std::to_string(number));
  }
  return values;
}

std::vector<Rules> rule_grid(const Settings& lists) {
  std::vector<Rules> grid;
  std::set<Settings> seen;
  std::vector<std::string> given;
  std::set<Settings::value_type> used;
  std::vector<std::pair<Settings, std::string>> refused;
  for (const Settings& settings : combinations(lists.empty() ? default_lists() : lists)) {
    try {
      const Rules rules = make_rules(settings);
      used.insert(settings.begin(), settings.end());
      if (std::ranges::count(given, rules.variant) == 0) given.push_back(rules.variant);
      if (seen.insert(all_settings(rules)).second) grid.push_back(rules);
    } catch (const InputError& error) {
      refused.emplace_back(settings, error.what());
    }
  }
  for (const auto& [settings, cause] : refused) {
    if (!std::ranges::all_of(settings, [&](const auto& setting) { return used.contains(setting); }))
      throw InputError(cause);
  }
  for (Rules& rules : grid) rules = plainest(rules, given);
  return grid;
}

std::vector<AtlasEntry> make_atlas(const std::vector<Rules>& all_rules, const TableStore& store,
                                   const Progress& progress) {
  std::vector<AtlasEntry> atlas(all_rules.size());
  AtlasMaker maker;
  std::size_t done = 0;
  const auto add = [&](std::size_t place, const Solution& solution) {
    atlas[place] = maker.entry_for(solution);
    progress.status(fmt::format("atlas: {} of {} rule sets", ++done, atlas.size()));
  };

  std::vector<Rules> quick;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < all_rules.size(); ++place) {
    if (!is_quick(all_rules[place])) {
      add(place, store.open(all_rules[place]));
    } else {
      quick.push_back(all_rules[place]);
      places.push_back(place);
    }
  }
  SolveOptions options;
  options.compression = 1;
  solve_tables(quick, options, [&](std::size_t i, const SolvedTable& table) {
    add(places[i], {share_game(quick[i]), table.in_memory()});
  });
  return atlas;
}

std::vector<const AtlasEntry*> fair_and_sharp(const std::vector<AtlasEntry>& atlas) {
  std::vector<const AtlasEntry*> fair;
  for (const AtlasEntry& entry : atlas) {
    if (!entry.start.decided()) fair.push_back(&entry);
  }
  std::ranges::stable_sort(fair, std::greater{}, &AtlasEntry::decided_share);
  return fair;
}

std::vector<AtlasFamily> fair_families(const std::vector<AtlasEntry>& atlas) {
  std::vector<AtlasFamily> families;
  std::map<Settings, std::size_t> places;
  for (const AtlasEntry& entry : atlas) {
    if (entry.start.decided()) continue;
    const Rules rules = with_usual_placement(entry.rules);
    const auto [place, is_new] = places.try_emplace(all_settings(rules), families.size());
    if (is_new) families.push_back({plainest(rules, {rules.variant}), {}});
    families[place->second].fair.push_back(&entry);
  }
  for (AtlasFamily& family : families) {
    std::ranges::stable_sort(family.fair, {}, [](const AtlasEntry* entry) {
      return placement_changes(entry->rules).size();
    });
  }
  std::ranges::stable_sort(families, std::greater{}, [](const AtlasFamily& family) {
    return family.fair.front()->movement_decided_share;
  });
  return families;
}

std::string placement_text(const Rules& rules) {
  std::vector<std::string> flags;
  for (const auto& [name, value] : placement_changes(rules))
    flags.push_back(fmt::format("--{} {}", name, value));
  return join(flags, " ");
}

}  // namespace teeko
