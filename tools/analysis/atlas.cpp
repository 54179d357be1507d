#include "tools/analysis/atlas.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "core/game/variants.hpp"
#include "core/support/embedded.hpp"
#include "core/support/text.hpp"
#include "tools/analysis/answer.hpp"
#include "tools/analysis/census.hpp"
#include "tools/analysis/oddities.hpp"

namespace teeko {
namespace {

Settings default_lists() {
  Settings lists;
  const auto data = nlohmann::ordered_json::parse(embedded_file("data/atlas.json").value());
  for (const auto& option : data.items())
    lists.emplace_back(option.key(), join(option.value(), ";"));
  return lists;
}

std::vector<Settings> combinations(const Settings& lists) {
  std::vector<Settings> grid(1);
  for (const auto& [name, list] : lists) {
    const auto option = std::ranges::find(rule_options(), name, &RuleOption::name);
    const bool takes_list = option != rule_options().end() && option->values == "LIST";
    const auto values = split(list, takes_list ? ";/" : ";/,");
    if (values.empty()) refuse("--{} needs a value", name);
    if (grid.size() * values.size() > kMostAtlasRuleSets)
      refuse("an atlas has at most {} rule sets", kMostAtlasRuleSets);
    std::vector<Settings> larger;
    for (const Settings& settings : grid) {
      for (const auto value : values) larger.emplace_back(settings).emplace_back(name, value);
    }
    grid = std::move(larger);
  }
  return grid;
}

/// Counting the two largest layers is most of the work, and the early drops do not change them.
class AtlasMaker {
 public:
  AtlasEntry entry_for(const Solution& solution) {
    Rules late = solution.rules();
    late.drops.replace(0, kPiecesEach - 1, kPiecesEach - 1, 's');
    late.centre = Permission::allow;
    const auto [known, added] = late_layers_.try_emplace(all_settings(late));
    auto& [late_census, mistakes] = known->second;
    if (added) {
      for (const int pieces : {kAllPieces - 1, kAllPieces})
        late_census.add(count_layer(solution, pieces));
      mistakes = mistake_share(solution);
    }
    LayerCensus census = late_census;
    for (int pieces = 0; pieces < kAllPieces - 1; ++pieces)
      census.add(count_layer(solution, pieces));

    AtlasEntry entry;
    entry.rules = solution.rules();
    entry.figures = solution.game().figures().size();
    entry.start = solution.value({});
    entry.decided_share = share_of(census.decided(), census.legal());
    entry.mistake_share = mistakes;
    entry.longest_win_plies = census.longest_win_plies;
    for (const RankedMove& drop : ranked_moves(solution, {})) {
      const Result result = drop.verdict.value.result;
      (result == Result::win    ? entry.winning_drops
       : result == Result::draw ? entry.drawing_drops
                                : entry.losing_drops)
          .push_back(drop.move);
    }
    return entry;
  }

 private:
  std::map<Settings, std::pair<LayerCensus, double>> late_layers_;
};

}  // namespace

std::vector<Rules> rule_grid(const Settings& lists) {
  std::vector<Rules> grid;
  std::set<std::string> labels;
  std::set<Settings::value_type> used;
  std::vector<std::pair<Settings, std::string>> refused;
  for (const Settings& settings : combinations(lists.empty() ? default_lists() : lists)) {
    try {
      const Rules rules = make_rules(settings);
      used.insert(settings.begin(), settings.end());
      if (labels.insert(rules_label(rules)).second) grid.push_back(rules);
    } catch (const InputError& error) {
      refused.emplace_back(settings, error.what());
    }
  }
  for (const auto& [settings, cause] : refused) {
    if (!std::ranges::all_of(settings, [&](const auto& setting) { return used.contains(setting); }))
      throw InputError(cause);
  }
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
    add(places[i], {quick[i], table.in_memory()});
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

}  // namespace teeko
