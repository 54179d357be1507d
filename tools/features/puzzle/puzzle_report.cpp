#include "tools/features/puzzle/puzzle_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string task_text(const Rules& rules, const Example& puzzle) {
  return fmt::format("{} to move and {}", name(puzzle.position.to_move),
                     puzzle.value.decided() ? format_value(rules, puzzle.value) : "save the game");
}

}  // namespace

Json puzzles_json(const Rules& rules, const std::vector<Example>& puzzles, Notation notation) {
  Json object = object_naming(rules);
  object["puzzles"] = Json::array();
  for (const Example& puzzle : puzzles) {
    object["puzzles"].push_back(example_json(rules, puzzle, notation));
    object["puzzles"].back().update(
        {{"task", task_text(rules, puzzle)},
         {"solution", format_move(rules.board, puzzle.line.front(), notation)}});
  }
  return object;
}

std::string puzzles_text(const Game& game, const std::vector<Example>& puzzles, Notation notation) {
  const Board board = game.board();
  std::string text = fmt::format("Rules: {}\n", rules_heading(game));
  std::string solutions = puzzles.empty() ? "" : "\nSolutions:\n";
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Example& puzzle = puzzles[i];
    text += fmt::format("\n{}. {}: {}\n\n{}", i + 1, task_text(game.rules(), puzzle),
                        format_position(board, puzzle.position),
                        format_diagram(board, puzzle.position, notation));
    solutions +=
        fmt::format("  {}. {}\n", i + 1, join(move_names(board, puzzle.line, notation), " "));
  }
  return text + solutions;
}

std::string puzzles_svg(const Game& game, const std::vector<Example>& puzzles,
                        const std::string& title, Notation notation) {
  std::vector<SheetDiagram> diagrams;
  diagrams.reserve(puzzles.size());
  for (const Example& puzzle : puzzles) {
    diagrams.push_back({puzzle.position, fmt::format("{}. {}", diagrams.size() + 1,
                                                     task_text(game.rules(), puzzle))});
  }
  return DiagramSheet{title, rules_heading(game) + ". Wins are counted in plies."}.svg(
      game.board(), diagrams, notation);
}

}  // namespace teeko
