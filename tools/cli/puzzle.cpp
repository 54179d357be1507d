#include "tools/analysis/puzzle.hpp"

#include "core/support/text.hpp"
#include "tools/cli/call.hpp"
#include "tools/report/puzzle_report.hpp"

namespace teeko {
namespace {

constexpr int kUsualPuzzles = 3;
constexpr int kMostPuzzles = 100'000;

ExitStatus run_puzzle(const Call& call) {
  call.exclude("saving", {"win"});
  PuzzleRequest request;
  request.win_plies = call.integer("win", 1, Distance::kLongest).value_or(kUsualPuzzlePlies);
  if (call.has("saving")) request.win_plies.reset();
  request.pieces = call.integers("pieces", 0, kAllPieces).value_or(request.pieces);
  request.count = call.integer("count", 1, kMostPuzzles).value_or(kUsualPuzzles);
  request.seed = call.integer("seed", 0, kLargestInteger).value_or(0);

  const Solution solution = call.store().open(call.rules());
  const auto puzzles = find_puzzles(solution, Reachability(solution.game()), request);
  if (puzzles.size() < request.count)
    call.progress().note(fmt::format("these rules have only {} such puzzles", puzzles.size()));
  if (call.has("svg") && call.draw(puzzles_svg(solution.game(), puzzles,
                                               call.text("title").value_or("Teeko problems")))) {
    return ExitStatus::success;
  }
  print(call.json() ? json_text(puzzles_json(solution.rules(), puzzles)) + '\n'
                    : puzzles_text(solution.game(), puzzles));
  return ExitStatus::success;
}

}  // namespace

Command puzzle_command() {
  return {"puzzle",
          "",
          "find problems that have one solution",
          {{"win", "PLIES", "only one move wins, in this many plies (default 5)"},
           {"saving", "", "only one move holds the draw"},
           {"pieces", "LIST", "the numbers of pieces on the board, such as 6-8"},
           {"count", "N", "how many (default 3)"},
           {"seed", "N", "which ones (default 0)"},
           {"svg", "[FILE]", "draw them"},
           {"title", "TEXT", "a heading for the drawing"}},
          {"puzzle --win 7", "puzzle --saving --count 6 --svg"},
          run_puzzle};
}

}  // namespace teeko
