#include "tools/features/atlas/atlas_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kSharpestShown = 5;
constexpr std::pair<const char*, const char*> kAtlasLegend[]{
    {"start", "the value of the empty board for Black, in plies"},
    {"picker", "who picks the first drop; wins, draws and loses count its cells, for that player"},
    {"decided", "the share of all legal positions that are not draws"},
    {"mistakes",
     "the share of moves that worsen the result, in a sample of movement positions. It leaves out "
     "lost positions, where no move can; the share in brackets counts their moves too"},
    {"longest", "the longest win, in plies"},
    {"needed", "the least limit, in plies, that changes no value"},
    {"too late", "the positions that the limit turns into draws"}};

std::string mistakes_text(const MistakeShares& mistakes) {
  return fmt::format("{:.0f}% ({:.0f}%)", 100 * mistakes.unless_lost, 100 * mistakes.of_all);
}

std::string entries_text(const std::vector<AtlasEntry>& atlas, Markup markup) {
  TextTable table({"figures>", "start", "picker", "wins>", "draws>", "loses>", "decided>",
                   "mistakes>", "longest>", "needed>", "too late>", "rules"});
  for (const AtlasEntry& entry : atlas) {
    table.add({std::to_string(entry.figures), format_value(entry.rules, entry.start),
               std::string(name(entry.chooser)), std::to_string(entry.winning_drops.size()),
               std::to_string(entry.drawing_drops.size()),
               std::to_string(entry.losing_drops.size()), percent(entry.decided_share),
               mistakes_text(entry.mistakes), std::to_string(entry.longest_win_plies),
               std::to_string(entry.sufficient_limit_plies), with_commas(entry.drawn_by_limit),
               rules_label(entry.rules)});
  }
  std::string text = (markup == Markup::plain ? table.text() : table.markdown()) + '\n';
  for (const auto& [column, meaning] : kAtlasLegend) {
    text += markup == Markup::plain ? wrapped(meaning, fmt::format("  {:<10}", column))
                                    : fmt::format("- *{}*: {}\n", column, meaning);
  }
  return text;
}

std::string families_text(std::span<const AtlasFamily> families, Markup markup) {
  TextTable table({"decided>", "mistakes>", "figures and steps", "fair with"});
  for (const auto& [rules, fair] : families) {
    const std::string simplest = placement_text(fair.front()->rules);
    table.add({percent(fair.front()->movement_decided_share), mistakes_text(fair.front()->mistakes),
               rules_label(rules),
               (simplest.empty() ? "the usual drops" : simplest) +
                   (fair.size() > 1 ? fmt::format(", and {} more", fair.size() - 1) : "")});
  }
  return "Those that differ only in placement share a line below. The sharpest, with the highest "
         "share of\ndecided movement positions, come first.\n" +
         table.in(markup);
}

}  // namespace

Json atlas_json(const std::vector<AtlasEntry>& atlas, Notation notation) {
  Json entries = Json::array();
  for (const AtlasEntry& entry : atlas) {
    const Board board = entry.rules.board;
    entries.push_back(object_naming(entry.rules));
    entries.back().update(
        {{"options", options_json(entry.rules)},
         {"figures", entry.figures},
         {"start", value_json(entry.rules, entry.start)},
         {"chooser", side_json(entry.chooser)},
         {"chooser_winning_drops", move_names(board, entry.winning_drops, notation)},
         {"drawing_drops", move_names(board, entry.drawing_drops, notation)},
         {"chooser_losing_drops", move_names(board, entry.losing_drops, notation)},
         {"decided_share", entry.decided_share},
         {"movement_decided_share", entry.movement_decided_share},
         {"mistake_share", entry.mistakes.unless_lost},
         {"mistake_share_with_lost", entry.mistakes.of_all},
         {"longest_win_plies", entry.longest_win_plies},
         {"sufficient_limit_plies", entry.sufficient_limit_plies},
         {"drawn_by_limit", entry.drawn_by_limit}});
  }
  Json fair = Json::array();
  for (const AtlasEntry* entry : fair_and_sharp(atlas)) fair.push_back(rules_label(entry->rules));
  Json families = Json::array();
  for (const auto& [rules, members] : fair_families(atlas)) {
    families.push_back({{"rules", rules_label(rules)}});
    for (const AtlasEntry* entry : members)
      families.back()["fair"].push_back(rules_label(entry->rules));
  }
  Json object = {{"rule_sets", entries}, {"fair_and_sharp", fair}, {"families", families}};
  add_version(object);
  return object;
}

std::string atlas_csv(const std::vector<AtlasEntry>& atlas, Notation notation) {
  std::string text = "rules,";
  for (const auto& setting : table_settings(Rules{})) text += setting.first + ',';
  text +=
      "limit-plies,figure_count,result,plies,start_points,chooser,chooser_winning_drops,"
      "drawing_drops,chooser_losing_drops,decided_share,movement_decided_share,mistake_share,"
      "mistake_share_with_lost,longest_win_plies,sufficient_limit_plies,drawn_by_limit\n";
  for (const AtlasEntry& entry : atlas) {
    const Rules& rules = entry.rules;
    const auto drops = [&](const std::vector<Move>& moves) {
      return csv_text(join(move_names(rules.board, moves, notation), " "));
    };
    text += csv_text(rules_label(rules)) + ',';
    for (const auto& setting : table_settings(rules)) text += csv_text(setting.second) + ',';
    text += fmt::format(
        "{},{},{},{},{},{},{},{},{},{:.6f},{:.6f},{:.3f},{:.3f},{},{},{}\n",
        rules.limit_plies ? std::to_string(*rules.limit_plies) : "none", entry.figures,
        name(entry.start.result), entry.start.decided() ? std::to_string(entry.start.plies) : "",
        rules.scored() ? std::to_string(entry.start.points) : "", side_json(entry.chooser),
        drops(entry.winning_drops), drops(entry.drawing_drops), drops(entry.losing_drops),
        entry.decided_share, entry.movement_decided_share, entry.mistakes.unless_lost,
        entry.mistakes.of_all, entry.longest_win_plies, entry.sufficient_limit_plies,
        entry.drawn_by_limit);
  }
  return text;
}

std::string atlas_text(const std::vector<AtlasEntry>& atlas, Markup markup) {
  const auto families = fair_families(atlas);
  const auto shown = std::span(families).first(std::min(families.size(), kSharpestShown));
  return fmt::format("{}\n{} of the {} rule sets are fair: best play draws.\n{}",
                     entries_text(atlas, markup), fair_and_sharp(atlas).size(), atlas.size(),
                     shown.empty() ? "" : families_text(shown, markup));
}

}  // namespace teeko
