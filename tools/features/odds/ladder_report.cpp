#include "tools/features/odds/ladder_report.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/features/odds/odds_report.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

Json chances_json(const Rules& rules, const Chances& chances) {
  Json object;
  add_chances(object, rules, chances);
  return object;
}

std::string chain_text(const Ladder& ladder) {
  std::vector<std::string> links;
  for (const auto& [rung, score] : ladder.chain) {
    links.push_back(ladder.rungs[rung].player.name);
    if (score) links.back() += fmt::format(" ({})", percent(*score));
  }
  return fmt::format(
      "\nDepth: {}. That is the longest chain in which each scores {:g}% against the one before:\n"
      "  {}\n",
      ladder.chain.size(), 100 * ladder.share, join(links, " < "));
}

}  // namespace

Json ladder_json(const Rules& rules, const Ladder& ladder) {
  Json object = object_naming(rules);
  add_version(object);
  for (const auto& [player, against_itself, against_previous] : ladder.rungs) {
    Json rung = {{"player", player.name},
                 {"against_itself", chances_json(rules, against_itself)},
                 {"against_previous", nullptr}};
    if (against_previous) {
      rung["against_previous"] = {{"score", rounded_chance(against_previous->score())},
                                  {"as_black", chances_json(rules, against_previous->as_black)},
                                  {"as_white", chances_json(rules, against_previous->as_white)}};
    }
    object["rungs"].push_back(rung);
  }
  object["share"] = ladder.share;
  object["depth"] = ladder.chain.size();
  for (const auto& [rung, score] : ladder.chain) {
    object["chain"].push_back({{"player", ladder.rungs[rung].player.name},
                               {"score", score ? Json(rounded_chance(*score)) : Json()}});
  }
  return object;
}

std::string ladder_csv(const Rules& rules, const Ladder& ladder) {
  Json rows;
  for (const auto& [player, alone, met] : ladder.rungs) {
    Json row = {{"rules", rules_label(rules)}, {"player", player.name}};
    row["score_as_black"] = met ? Json(rounded_chance(met->as_black.black_score())) : Json();
    row["score_as_white"] = met ? Json(rounded_chance(1 - met->as_white.black_score())) : Json();
    row["score"] = met ? Json(rounded_chance(met->score())) : Json();
    row["draws"] = rounded_chance(alone.draws());
    row["black_edge"] = rounded_chance(alone.black_edge());
    row["in_chain"] = std::ranges::count(ladder.chain, rows.size(), &Ladder::Link::rung);
    rows.push_back(row);
  }
  return csv_of_objects(rows);
}

std::string ladder_text(const Game& game, const Ladder& ladder) {
  TextTable table({"player", "as Black>", "as White>", "score>", "draws>", "Black's edge>"});
  for (const auto& [player, alone, met] : ladder.rungs) {
    table.add({player.name, met ? percent(met->as_black.black_score()) : "",
               met ? percent(1 - met->as_white.black_score()) : "",
               met ? percent(met->score()) : "", percent(alone.draws()),
               fmt::format("{:+.1f}%", std::round(1000 * alone.black_edge()) / 10 + 0.0)});
  }
  return fmt::format(
             "Rules: {}\nThe players are a model, and not people.\n\n"
             "Each one's score against the one above it, and then its games against itself, in\n"
             "which Black's edge is Black's wins less White's:\n",
             rules_heading(game)) +
         table.text() + chain_text(ladder);
}

}  // namespace teeko
