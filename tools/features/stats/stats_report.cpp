#include "tools/features/stats/stats_report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

Json layer_json(const Rules& rules, const LayerCensus& layer) {
  Json object = {{"pieces", layer.pieces},
                 {"wins", layer.wins},
                 {"losses", layer.losses},
                 {"draws", layer.draws},
                 {"illegal", layer.illegal},
                 {"by_plies", layer.by_plies},
                 {"drawn_by_limit", layer.drawn_by_limit}};
  if (!rules.scored()) return object;
  object["lowered_by_limit"] = layer.lowered_by_limit;
  Json& by_points = object["by_points"] = Json::object();
  for (const auto& [points, scored] : layer.by_points)
    by_points[std::to_string(points)] = scored.positions;
  return object;
}

std::string first_drops_text(const Rules& rules, const std::vector<RankedMove>& drops,
                             Notation notation, Markup markup) {
  const Board board = rules.board;
  std::vector<std::string> files{""};
  for (int file = 0; file < board.files(); ++file)
    files.push_back(column_label(board, board.at(file, 0), notation) + '>');
  TextTable map(files);
  for (int rank = board.ranks() - 1; rank >= 0; --rank) {
    std::vector<std::string> row{row_label(board, board.at(0, rank), notation)};
    for (int file = 0; file < board.files(); ++file) {
      const auto drop =
          std::ranges::find(drops, Move::drop(board.at(file, rank)), &RankedMove::move);
      row.push_back(drop == drops.end() ? "banned" : format_value(rules, drop->verdict.value));
    }
    map.add(row);
  }
  return "\nBlack's value after each first drop:\n" + map.in(markup);
}

std::string layers_text(const Statistics& statistics, Markup markup) {
  TextTable table(
      {"pieces>", "wins>", "losses>", "draws>", "illegal>", "decided>", "reachable>", "classes>"});
  const auto add = [&](const std::string& name, const LayerCensus& layer, std::uint64_t reachable,
                       std::uint64_t classes) {
    table.add({name, with_commas(layer.wins), with_commas(layer.losses), with_commas(layer.draws),
               with_commas(layer.illegal), percent(share_of(layer.decided(), layer.legal())),
               with_commas(reachable), with_commas(classes)});
  };
  for (const LayerCensus& layer : statistics.census.layers) {
    add(std::to_string(layer.pieces), layer, statistics.reachable[layer.pieces],
        statistics.symmetry_classes[layer.pieces]);
  }
  const auto sum = [](const auto& counts) { return std::reduce(counts.begin(), counts.end()); };
  add("all", statistics.census.total, sum(statistics.reachable), sum(statistics.symmetry_classes));
  return "\nPositions at clock 0, valued for the side to move, and their classes under "
         "symmetry:\n" +
         table.in(markup);
}

Json oddity_json(Board board, const Oddity& oddity) {
  return {{"count", oddity.count},
          {"example", oddity.example ? Json(format_position(board, *oddity.example)) : Json()}};
}

std::string oddities_text(Board board, const Oddities& oddities, Markup markup) {
  TextTable table({"kind", "count>", "example"});
  const auto add = [&](const char* kind, const Oddity& oddity) {
    table.add({kind, with_commas(oddity.count),
               oddity.example ? format_position(board, *oddity.example) : ""});
  };
  add("mutual zugzwang: whoever moves loses", oddities.mutual_zugzwangs);
  add("half zugzwang: moving turns a draw into a loss", oddities.half_zugzwangs);
  add("blocked: the side to move has no step", oddities.blocked);
  add("won, but too late for the draw rule", oddities.too_late);
  return "\nMovement positions of note:\n" + table.in(markup);
}

std::string draw_rule_text(const Statistics& statistics) {
  const auto late_drops = std::ranges::count_if(
      statistics.first_drops, [](const RankedMove& drop) { return drop.verdict.too_late(); });
  return fmt::format(
      "\nThe draw rule turns {} positions into draws, {} of them with all pieces down.\n"
      "It changes {} first drops, and {} the start. A limit of {} plies would change nothing.\n",
      with_commas(statistics.census.total.drawn_by_limit),
      with_commas(statistics.census.layers.back().drawn_by_limit), late_drops,
      statistics.start.too_late() ? "also" : "not", statistics.census.sufficient_limit_plies());
}

std::string distances_text(const LayerCensus& total, Markup markup) {
  TextTable table({"plies>", "losses>", "plies>", "wins>"});
  for (std::size_t plies = 0; plies < total.by_plies.size(); ++plies) {
    if (plies % 2 == 1) continue;
    const std::uint64_t wins = plies + 1 < total.by_plies.size() ? total.by_plies[plies + 1] : 0;
    table.add({std::to_string(plies), with_commas(total.by_plies[plies]), std::to_string(plies + 1),
               with_commas(wins)});
  }
  return "\nPositions by distance:\n" + table.in(markup);
}

std::string points_text(const LayerCensus& total, Markup markup) {
  TextTable table({"points>", "positions>"});
  for (const auto& [points, scored] : total.by_points)
    table.add({std::to_string(points), with_commas(scored.positions)});
  return fmt::format("\nPositions by points (the limit lowers the points of {}):\n{}",
                     with_commas(total.lowered_by_limit), table.in(markup));
}

std::string longest_wins_text(const Rules& rules, const std::vector<Example>& wins,
                              Notation notation, Markup markup) {
  std::string text = "\nThe longest win of each layer:\n";
  for (const Example& win : wins) {
    text += fmt::format("{} {} pieces: {}, {}\n    {}\n", markup == Markup::plain ? " " : "-",
                        win.position.pieces(), format_position(rules.board, win.position),
                        format_value(rules, win.value),
                        join(move_names(rules.board, win.line, notation), " "));
  }
  return text;
}

}  // namespace

Json stats_json(const Solution& solution, const Statistics& statistics, Notation notation) {
  const Rules& rules = solution.rules();
  Json object = object_naming(rules);
  add_version(object);
  object["options"] = options_json(rules);
  object["figures"] = solution.game().figures().size();
  object["start"] = value_json(rules, statistics.start.value);
  for (const RankedMove& drop : statistics.first_drops) {
    object["first_drops"][format_move(rules.board, drop.move, notation)] =
        value_json(rules, drop.verdict.value);
  }
  for (const LayerCensus& layer : statistics.census.layers) {
    object["layers"].push_back(layer_json(rules, layer));
    object["layers"].back().update(
        {{"reachable", statistics.reachable[layer.pieces]},
         {"symmetry_classes", statistics.symmetry_classes[layer.pieces]}});
  }
  const Oddities& oddities = statistics.oddities;
  object["mutual_zugzwangs"] = oddity_json(rules.board, oddities.mutual_zugzwangs);
  object["half_zugzwangs"] = oddity_json(rules.board, oddities.half_zugzwangs);
  object["blocked"] = oddity_json(rules.board, oddities.blocked);
  object["draw_rule"] = {{"start_unlimited", value_json(rules, statistics.start.unlimited)},
                         {"drawn_positions", statistics.census.total.drawn_by_limit},
                         {"late_movement_wins", oddity_json(rules.board, oddities.too_late)},
                         {"sufficient_limit_plies", statistics.census.sufficient_limit_plies()}};
  object["longest_wins"] = Json::array();
  for (const Example& win : statistics.longest_wins)
    object["longest_wins"].push_back(example_json(rules, win, notation));
  return object;
}

std::string stats_csv(const Solution& solution, const Statistics& statistics) {
  std::string text = "rules,pieces,result,plies,positions\n";
  for (const LayerCensus& layer : statistics.census.layers) {
    const auto add = [&](std::string_view result, const std::string& plies, std::uint64_t count) {
      if (count == 0) return;
      text += fmt::format("{},{},{},{},{}\n", csv_text(solution.label()), layer.pieces, result,
                          plies, count);
    };
    for (std::size_t plies = 0; plies < layer.by_plies.size(); ++plies)
      add(plies % 2 == 1 ? "win" : "loss", std::to_string(plies), layer.by_plies[plies]);
    add("draw", "", layer.draws);
    add("illegal", "", layer.illegal);
  }
  return text;
}

std::string stats_text(const Solution& solution, const Statistics& statistics, Notation notation,
                       Markup markup) {
  const Rules& rules = solution.rules();
  const LayerCensus& total = statistics.census.total;
  return fmt::format("Rules: {}\n{}Start: {}.\n", rules_heading(solution.game()),
                     markup == Markup::plain ? "" : "\n",
                     outcome_text(rules, Side::black, statistics.start.value)) +
         first_drops_text(rules, statistics.first_drops, notation, markup) +
         layers_text(statistics, markup) + draw_rule_text(statistics) +
         oddities_text(rules.board, statistics.oddities, markup) +
         (rules.scored() ? points_text(total, markup) : "") + distances_text(total, markup) +
         longest_wins_text(rules, statistics.longest_wins, notation, markup);
}

}  // namespace teeko
