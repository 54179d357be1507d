#include "tools/features/match/match_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr std::array kPlayerNames{"first", "second"};

}  // namespace

Json match_json(const Solution& solution, const Position& position, const MatchResult& match,
                const std::vector<ForcedFigure>& figures) {
  const auto winner = match.last.winner();
  Json object = object_naming(solution.rules());
  object.update({{"position", format_position(solution.board(), position)},
                 {"target", match.last.target},
                 {"winner", winner ? Json(kPlayerNames[*winner]) : Json()},
                 {"score", match.last.points},
                 {"games", Json::array()},
                 {"figures", Json::array()}});
  for (const MatchGame& game : match.games) {
    Json entry = {{"black", kPlayerNames[game.black]}};
    add_value(entry, solution.rules(), game.for_black);
    entry["score"] = game.points_after;
    object["games"].push_back(entry);
  }
  for (const ForcedFigure& figure : figures) {
    Json entry = {{"kind", figure.kind}, {"points", figure.points}};
    if (figure.best_play) entry["best_play_positions"] = *figure.best_play;
    if (const auto& alone = figure.alone) {
      entry.update({{"forced_positions", alone->positions},
                    {"longest_plies", alone->longest_plies},
                    {"start", value_json(Rules{}, alone->start)}});
    }
    object["figures"].push_back(entry);
  }
  return object;
}

std::string match_text(const Solution& solution, const Position& position,
                       const MatchResult& match) {
  TextTable games({"game>", "Black", "best play", "score>"});
  for (std::size_t i = 0; i < match.games.size(); ++i) {
    const MatchGame& game = match.games[i];
    games.add({std::to_string(i + 1), kPlayerNames[game.black],
               outcome_text(solution.rules(), Side::black, game.for_black),
               fmt::format("{}-{}", game.points_after[0], game.points_after[1])});
  }
  const auto winner = match.last.winner();
  const auto score = fmt::format("{}-{}", match.last.points[0], match.last.points[1]);
  return fmt::format(
      "Rules: {}\nMatch to {} from {}, where the first player has Black.\n{}\n{}\n{}\n",
      rules_heading(solution.game()), match.last.target,
      format_position(solution.board(), position),
      solution.rules().scored()
          ? "A win that ends the match counts for the fewest points that do.\n"
          : "",
      games.text(),
      winner ? fmt::format("The {} player wins the match: {}.", kPlayerNames[*winner], score)
             : fmt::format("Nobody wins: the score stays {}, as every further game is a draw.",
                           score));
}

std::string forced_figures_text(const std::vector<ForcedFigure>& figures) {
  if (figures.empty())
    return "\nOn a board this large, the figures are counted only in a game with --points.\n";
  std::string legend;
  std::vector<std::string> headings{"figure"};
  if (figures.front().best_play) {
    legend += "Won for these points: the positions that best play wins for a figure's points.\n";
    headings.insert(headings.end(), {"points>", "won for these points>"});
  }
  if (figures.front().alone) {
    legend +=
        "Can be forced: the positions in which the side to move can force a figure if it wants no "
        "other.\n";
    headings.insert(headings.end(), {"can be forced>", "longest>", "from the start"});
  }
  TextTable table(headings);
  for (const ForcedFigure& figure : figures) {
    std::vector<std::string> row{figure.kind};
    if (figure.best_play)
      row.insert(row.end(), {std::to_string(figure.points), with_commas(*figure.best_play)});
    if (const auto& alone = figure.alone) {
      row.insert(
          row.end(),
          {with_commas(alone->positions), std::to_string(alone->longest_plies),
           alone->start.decided() ? outcome_text(Rules{}, Side::black, alone->start) : "no"});
    }
    table.add(row);
  }
  return '\n' + legend + table.text();
}

}  // namespace teeko
