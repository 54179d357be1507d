#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/puzzle/puzzle_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

constexpr int kUsualPuzzles = 3;
constexpr int kMostPuzzles = 100'000;

ExitStatus run_puzzle(const Call& call) {
  if (call.has("title") && !call.has("svg")) refuse("--title needs --svg");
  const PuzzleRequest request = puzzle_request_of(call, kUsualPuzzles, kMostPuzzles);
  const auto [solution, puzzles] = ask_puzzles(call, request, call.workshop());
  if (puzzles.size() < request.count)
    call.progress().note(fmt::format("these rules have only {} such puzzles", puzzles.size()));
  if (call.has("svg") &&
      call.draw(puzzles_svg(solution.game(), puzzles, call.text("title").value_or("Teeko problems"),
                            call.notation()))) {
    return ExitStatus::success;
  }
  call.format() == "text"
      ? print(puzzles_text(solution.game(), puzzles, call.notation()))
      : call.print_data(puzzles_json(solution.rules(), puzzles, call.notation()), "puzzles",
                        "position,task,solution,result,plies,points,line,rules,difficulty");
  return ExitStatus::success;
}

}  // namespace

Command puzzle_command() {
  return {"puzzle",
          "",
          "find problems that have one solution",
          flags_of("puzzles") + format_flags() +
              Parameters{{"svg", "[FILE]", "draw them"},
                         {"title", "TEXT", "a heading for the drawing"}},
          {"puzzle --win 7", "puzzle --saving --difficulty 8-12 --count 6 --svg"},
          run_puzzle};
}

}  // namespace teeko
