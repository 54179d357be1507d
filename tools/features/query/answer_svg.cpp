#include "tools/features/query/answer_svg.hpp"

#include <map>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/reason_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {

std::string answer_svg(const Solution& solution, const Answer& answer, bool with_moves,
                       Notation notation) {
  const Position& position = answer.position;
  const std::string turn =
      fmt::format("{} to move, clock {}", name(position.to_move), position.clock);
  std::map<Cell, std::vector<RankedMove>> by_piece;
  for (const RankedMove& ranked : answer.moves.value()) {
    if (with_moves && ranked.move.kind != Move::Kind::pass)
      by_piece[ranked.move.from].push_back(ranked);
  }
  std::vector<SheetDiagram> diagrams;
  const std::vector<Move> line = answer.line.value_or(std::vector<Move>{});
  if (by_piece.empty() || !line.empty()) {
    const Figure* const figure = solution.game().outcome(after_moves(position, line)).figure;
    diagrams.push_back({position, turn, {}, {}, line, figure ? figure->cells : CellSet()});
  }
  for (const auto& [from, moves] : by_piece) {
    const std::string which =
        solution.game().placing(position)
            ? "drops"
            : "steps from " + cell_names(solution.board(), CellSet().with(from), notation).front();
    diagrams.push_back(
        {position, fmt::format("{}'s {} (* best)", name(position.to_move), which), {}, moves});
  }

  const std::string title = answer.outcome.over() ? ending_text(solution.game(), position, notation)
                                                  : outcome_text(solution.rules(), position.to_move,
                                                                 answer.verdict.value);
  const std::string note = rules_heading(solution) + (by_piece.empty() ? "" : ". " + turn);
  const std::size_t columns = std::min<std::size_t>(diagrams.size(), 2);
  std::string footer = line.empty() ? "" : "Best play:";
  for (std::size_t i = 0; i < line.size(); ++i)
    footer += fmt::format(" {}.{}", i + 1, format_move(solution.board(), line[i], notation));
  if (answer.reasons)
    footer +=
        (line.empty() ? "" : ". ") + reasons_text(solution.rules(), *answer.reasons, notation);
  const double side = line.empty() ? 280 : 420;
  return DiagramSheet{title, note, columns, side, solution.rules().scored(), footer}.svg(
      solution.board(), diagrams, notation);
}

}  // namespace teeko
