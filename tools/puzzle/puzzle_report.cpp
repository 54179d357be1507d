#include "tools/puzzle/puzzle_report.hpp"

#include <nlohmann/json.hpp>

#include "core/notation/format.hpp"
#include "core/support/text.hpp"
#include "tools/query/answer_report.hpp"
#include "tools/report/board_svg.hpp"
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
  constexpr std::size_t kColumns = 3;
  constexpr double kWidth = 280;
  constexpr double kHeight = 295;
  constexpr double kTop = 62;
  const auto offset = [](std::size_t count, double each) {
    return static_cast<double>(count) * each;
  };
  Svg svg(kColumns * kWidth + 10,
          kTop + offset((puzzles.size() + kColumns - 1) / kColumns, kHeight), title);
  svg.text(20, 28, 18, title, Svg::Anchor::start);
  svg.text(20, 48, 12, rules_heading(game) + ". Wins are counted in plies.", Svg::Anchor::start);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const BoardFrame frame{game.board(), 40 + offset(i % kColumns, kWidth),
                           kTop + 30 + offset(i / kColumns, kHeight), 225};
    svg.text(frame.left - 14, frame.top - 8, 12,
             fmt::format("{}. {}", i + 1, task_text(game.rules(), puzzles[i])), Svg::Anchor::start);
    frame.draw_names(svg, notation);
    for (const Cell cell : game.board().cells()) {
      frame.draw_cell(svg, cell, Svg::colour(Result::draw));
      if (const char letter = cell_letter(puzzles[i].position, cell); letter != '.') {
        svg.circle(frame.middle_x(cell), frame.middle_y(cell), 0.36 * frame.cell_side(),
                   letter == 'b' ? Svg::kInk : "#ffffff");
      }
    }
  }
  return svg.document();
}

}  // namespace teeko
