#include "tools/atlas/atlas_report.hpp"

#include <nlohmann/json.hpp>

#include "core/notation/csv.hpp"
#include "core/notation/format.hpp"
#include "core/notation/variants.hpp"
#include "core/support/text.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kSharpestShown = 5;

std::string entries_text(const std::vector<const AtlasEntry*>& entries) {
  TextTable table({"figures>", "start", "winning>", "drawing>", "losing>", "decided>", "mistakes>",
                   "longest>", "rules"});
  for (const AtlasEntry* entry : entries) {
    table.add({std::to_string(entry->figures), format_value(entry->rules, entry->start),
               std::to_string(entry->winning_drops.size()),
               std::to_string(entry->drawing_drops.size()),
               std::to_string(entry->losing_drops.size()), percent(entry->decided_share),
               fmt::format("{:.0f}%", 100 * entry->mistake_share),
               std::to_string(entry->longest_win_plies), rules_label(entry->rules)});
  }
  return table.text();
}

}  // namespace

Json atlas_json(const std::vector<AtlasEntry>& atlas, Notation notation) {
  Json entries = Json::array();
  for (const AtlasEntry& entry : atlas) {
    const Board board = entry.rules.board;
    entries.push_back(object_naming(entry.rules));
    entries.back().update({{"options", options_json(entry.rules)},
                           {"figures", entry.figures},
                           {"start", value_json(entry.rules, entry.start)},
                           {"winning_drops", move_names(board, entry.winning_drops, notation)},
                           {"drawing_drops", move_names(board, entry.drawing_drops, notation)},
                           {"losing_drops", move_names(board, entry.losing_drops, notation)},
                           {"decided_share", entry.decided_share},
                           {"mistake_share", entry.mistake_share},
                           {"longest_win_plies", entry.longest_win_plies}});
  }
  Json fair = Json::array();
  for (const AtlasEntry* entry : fair_and_sharp(atlas)) fair.push_back(rules_label(entry->rules));
  return {{"rule_sets", entries}, {"fair_and_sharp", fair}};
}

std::string atlas_csv(const std::vector<AtlasEntry>& atlas, Notation notation) {
  std::string text = "rules,";
  for (const auto& setting : table_settings(Rules{})) text += setting.first + ',';
  text +=
      "limit-plies,figure_count,result,plies,winning_drops,drawing_drops,losing_drops,decided_"
      "share,mistake_share,longest_win_plies\n";
  for (const AtlasEntry& entry : atlas) {
    const Rules& rules = entry.rules;
    const auto drops = [&](const std::vector<Move>& moves) {
      return csv_text(join(move_names(rules.board, moves, notation), " "));
    };
    text += csv_text(rules_label(rules)) + ',';
    for (const auto& setting : table_settings(rules)) text += csv_text(setting.second) + ',';
    text += fmt::format(
        "{},{},{},{},{},{},{},{:.6f},{:.3f},{}\n",
        rules.limit_plies ? std::to_string(*rules.limit_plies) : "none", entry.figures,
        name(entry.start.result), entry.start.decided() ? std::to_string(entry.start.plies) : "",
        drops(entry.winning_drops), drops(entry.drawing_drops), drops(entry.losing_drops),
        entry.decided_share, entry.mistake_share, entry.longest_win_plies);
  }
  return text;
}

std::string atlas_text(const std::vector<AtlasEntry>& atlas) {
  std::vector<const AtlasEntry*> all;
  all.reserve(atlas.size());
  for (const AtlasEntry& entry : atlas) all.push_back(&entry);
  auto fair = fair_and_sharp(atlas);
  std::string text =
      entries_text(all) +
      fmt::format(
          "\nWinning, drawing and losing count Black's first drops. Decided is the share of "
          "positions that\n"
          "are not draws, and mistakes the share of moves that worsen the result, from a sample.\n"
          "\n{} of the {} rule sets are fair: best play draws.",
          fair.size(), atlas.size());
  fair.resize(std::min(fair.size(), kSharpestShown));
  return text + (fair.empty() ? "\n" : " The sharpest of them:\n" + entries_text(fair));
}

}  // namespace teeko
