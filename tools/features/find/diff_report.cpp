#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/find/find_report.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string standing_name(std::size_t place) {
  return std::string(kStandings[place] ? name(*kStandings[place]) : "illegal");
}

template <class Visit>
void for_each_pair_of_standings(Visit visit) {
  for (std::size_t one = 0; one < kStandings.size(); ++one) {
    for (std::size_t other = 0; other < kStandings.size(); ++other) visit(one, other);
  }
}

Json counts_json(const Difference::Counts& counts) {
  Json object;
  for_each_pair_of_standings([&](std::size_t one, std::size_t other) {
    object[standing_name(one)][standing_name(other)] = counts[one][other];
  });
  return object;
}

Json standing_json(const Solution& solution, const Position& position) {
  return solution.game().legal(position) ? value_json(solution.rules(), solution.value(position))
                                         : Json{{"result", "illegal"}, {"plies", nullptr}};
}

/// Such as "Black to move: draw -> win in 9".
std::string change_text(const Difference& difference, const Position& position) {
  const auto standing = [&](const Solution& solution) {
    return solution.game().legal(position)
               ? format_value(solution.rules(), solution.value(position))
               : "illegal";
  };
  return fmt::format("{}: {} -> {}", turn_text(position), standing(difference.first),
                     standing(difference.second));
}

std::string counts_text(const Difference& difference) {
  const Difference::Counts& counts = difference.all;
  TextTable table({"first \\ second", "win>", "draw>", "loss>", "illegal>"});
  for (std::size_t one = 0; one < counts.size(); ++one) {
    std::vector<std::string> row{standing_name(one)};
    for (const std::uint64_t count : counts[one]) row.push_back(with_commas(count));
    table.add(row);
  }
  const auto [first, last] = difference.clocks;
  return fmt::format("\nPositions, those of movement at {}, valued for the side to move:\n{}",
                     first == last ? fmt::format("clock {}", first)
                                   : fmt::format("each clock from {} to {}", first, last),
                     table.text());
}

std::string changes_by_layer_text(const Difference& difference) {
  std::vector<std::string> headings{"pieces"};
  for (int pieces = 0; pieces <= difference.first.board().all_pieces(); ++pieces)
    headings.push_back(fmt::format("{}>", pieces));
  TextTable table(headings);
  for_each_pair_of_standings([&](std::size_t one, std::size_t other) {
    if (one == other || difference.all[one][other] == 0) return;
    std::vector<std::string> row{standing_name(one) + " -> " + standing_name(other)};
    for (const auto& layer : difference.layers) row.push_back(with_commas(layer[one][other]));
    table.add(row);
  });
  return "\nThose that differ, by layer:\n" + table.text();
}

}  // namespace

Json difference_json(const Difference& difference) {
  Json object = {{"first", object_naming(difference.first.rules())},
                 {"second", object_naming(difference.second.rules())}};
  add_version(object);
  object["differing"] = difference.differing();
  object["counts"] = counts_json(difference.all);
  for (int pieces = 0; pieces <= difference.first.board().all_pieces(); ++pieces)
    object["layers"].push_back(
        {{"pieces", pieces}, {"counts", counts_json(difference.layers[pieces])}});
  Json& positions = object["positions"] = Json::array();
  for (const Position& position : difference.simplest) {
    positions.push_back({{"position", format_position(difference.first.board(), position)},
                         {"first", standing_json(difference.first, position)},
                         {"second", standing_json(difference.second, position)}});
  }
  return object;
}

std::string difference_csv(const Difference& difference) {
  std::string text = "first_rules,second_rules,pieces,first,second,positions\n";
  for (int pieces = 0; pieces <= difference.first.board().all_pieces(); ++pieces) {
    for_each_pair_of_standings([&](std::size_t one, std::size_t other) {
      const std::uint64_t count = difference.layers[pieces][one][other];
      if (count == 0) return;
      text += fmt::format("{},{},{},{},{},{}\n", csv_text(difference.first.label()),
                          csv_text(difference.second.label()), pieces, standing_name(one),
                          standing_name(other), count);
    });
  }
  return text;
}

std::string difference_text(const Difference& difference, Notation notation) {
  const Board board = difference.first.board();
  std::string text =
      fmt::format("First:  {}\nSecond: {}\nPositions whose results differ: {}\n{}",
                  rules_heading(difference.first.game()), rules_heading(difference.second.game()),
                  with_commas(difference.differing()), counts_text(difference));
  if (difference.differing() > 0) text += changes_by_layer_text(difference);
  if (!difference.simplest.empty()) text += "\nThe simplest, with no two symmetric:\n";
  for (const Position& position : difference.simplest) {
    text +=
        fmt::format("\n{}\n{}\n\n{}", format_position(board, position),
                    change_text(difference, position), format_diagram(board, position, notation));
  }
  return text;
}

std::string difference_svg(const Difference& difference, Notation notation) {
  std::vector<SheetDiagram> diagrams;
  diagrams.reserve(difference.simplest.size());
  for (const Position& position : difference.simplest)
    diagrams.push_back({position, change_text(difference, position)});
  return DiagramSheet{fmt::format("{} -> {}", difference.first.label(), difference.second.label()),
                      "Positions whose results differ: " + with_commas(difference.differing())}
      .svg(difference.first.board(), diagrams, notation);
}

}  // namespace teeko
