#include "tools/features/puzzle/puzzle_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/reason_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string task_text(const Rules& rules, const Puzzle& puzzle) {
  return fmt::format("{} to move and {}", name(puzzle.position.to_move),
                     puzzle.value.decided() ? format_value(rules, puzzle.value) : "save the game");
}

}  // namespace

Json puzzles_json(const Rules& rules, const std::vector<Puzzle>& puzzles, Notation notation) {
  Json object = object_naming(rules);
  object["puzzles"] = Json::array();
  for (const Puzzle& puzzle : puzzles) {
    object["puzzles"].push_back(example_json(rules, puzzle, notation));
    object["puzzles"].back().update(
        {{"task", task_text(rules, puzzle)},
         {"solution", format_move(rules.board, puzzle.line.front(), notation)},
         {"reasons", reasons_json(rules, puzzle.reasons, notation)}});
    if (puzzle.difficulty) object["puzzles"].back()["difficulty"] = *puzzle.difficulty;
  }
  return object;
}

std::string puzzles_text(const Game& game, const std::vector<Puzzle>& puzzles, Notation notation) {
  const Board board = game.board();
  std::string text = fmt::format("Rules: {}\n", rules_heading(game));
  std::string solutions = puzzles.empty() ? "" : "\nSolutions:\n";
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Puzzle& puzzle = puzzles[i];
    text += fmt::format("\n{}. {}: {}\n\n{}", i + 1, task_text(game.rules(), puzzle),
                        format_position(board, puzzle.position),
                        format_diagram(board, puzzle.position, notation));
    solutions +=
        fmt::format("  {}. {}\n", i + 1, format_move(board, puzzle.line.front(), notation)) +
        wrapped(reasons_text(game.rules(), puzzle.reasons, notation), "     ");
  }
  return text + solutions;
}

std::string puzzles_svg(const Game& game, const std::vector<Puzzle>& puzzles,
                        const std::string& title, Notation notation) {
  std::vector<SheetDiagram> diagrams;
  diagrams.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) {
    diagrams.push_back({puzzle.position, fmt::format("{}. {}", diagrams.size() + 1,
                                                     task_text(game.rules(), puzzle))});
  }
  return DiagramSheet{title, rules_heading(game) + ". Wins are counted in plies."}.svg(
      game.board(), diagrams, notation);
}

}  // namespace teeko
