#include "tools/features/prove/prove_report.hpp"

#include <nlohmann/json.hpp>

#include "core/index/quick.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/prove/folded_tree.hpp"
#include "tools/report/playbook_report.hpp"
#include "tools/report/reason_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

FoldedTree shown_tree(const Solution& solution, const Strategy& strategy, Folding folding) {
  const Game& game = solution.table().game();
  return folding == Folding::folded ? folded_tree(game, strategy)
                                    : FoldedTree{playbook_tree(game, strategy)};
}

std::string rules_of_thumb(const Solution& solution, const Strategy& strategy,
                           const FoldedTree& tree, Notation notation) {
  const Rules& rules = solution.rules();
  const std::string worth = rules.scored() ? fmt::format(" worth {} or more", strategy.points) : "";
  std::string text = wrapped(fmt::format("Complete a figure{}.", worth), "  - ");
  if (const auto& example = tree.example) {
    const Move answer = example->branch.answer;
    text += wrapped(
        fmt::format("Threaten two figures{} at once, so that no move stops both. This stands for "
                    "{} of the entries. After {}, for one, {} threatens {}.",
                    worth, with_commas(tree.folded),
                    join(move_names(rules.board, example->line, notation), " "),
                    format_move(rules.board, answer, notation),
                    threats_text(rules, example->threats, notation)),
        "  - ");
  }
  if (tree.branches.empty()) return text;
  return text + wrapped(
                    "Follow the tree. A line has a defence and, after the colon, the answer; the "
                    "next defences are indented under it. \"= 7\" goes on as at 7, perhaps turned "
                    "or mirrored. A defence that mirrors another is not listed.",
                    "  - ");
}

std::string strategy_text(const Solution& solution, const Strategy& strategy, Folding folding,
                          Notation notation) {
  const auto winner = name(strategy.side);
  if (strategy.moves.empty()) {
    return strategy.plies == 0 ? "The game is over.\n"
                               : fmt::format("{} has only to complete a figure.\n", winner);
  }
  const FoldedTree tree = shown_tree(solution, strategy, folding);
  std::string text = fmt::format(
      "This strategy of {} beats every defence. {} does the first of these that fits:\n{}",
      counted(strategy.moves.size(), "entry", "entries"), winner,
      rules_of_thumb(solution, strategy, tree, notation));
  if (!tree.branches.empty()) text += '\n';
  for (const Branch& branch : tree.branches)
    text += branch_line(branch, branch_text(solution.board(), branch, notation));
  return text;
}

}  // namespace

Json prove_json(const Solution& solution, const Position& start,
                const std::optional<Strategy>& strategy, Notation notation) {
  Json object = object_naming(solution.rules(), solution.label());
  object["position"] = format_position(solution.board(), start);
  add_value(object, solution.rules(), solution.value(start));
  add_notation(object, notation);
  if (!strategy) return object;
  object["winner"] = side_json(strategy->side);
  const Game& game = solution.table().game();
  const std::vector<Branch> tree = playbook_tree(game, *strategy);
  add_playbook(object, solution.board(), tree, notation);
  auto line = object["tree"].begin();
  for (const Branch& branch : tree)
    (*line++)["two_threats"] = !double_threat_of(game, *strategy, branch).empty();
  return object;
}

std::string prove_text(const Solution& solution, const Position& start,
                       const std::optional<Strategy>& strategy, Folding folding,
                       Notation notation) {
  return fmt::format("Rules:    {}\nPosition: {}\n\n{}.\n{}", rules_heading(solution),
                     format_position(solution.board(), start),
                     outcome_text(solution.rules(), start.to_move, solution.value(start)),
                     strategy ? strategy_text(solution, *strategy, folding, notation)
                     : solution.game().placing(start) && is_solved_unasked(solution.rules())
                         ? "`teeko book --for black` or `--for white` shows how to hold it.\n"
                         : "");
}

std::string strategy_svg(const Solution& solution, const Strategy& strategy, Folding folding,
                         Notation notation) {
  const Board board = solution.board();
  const FoldedTree tree = shown_tree(solution, strategy, folding);
  std::vector<SheetDiagram> diagrams = entry_diagrams(board, tree.branches, notation);
  if (const auto& example = tree.example) {
    const Move answer = example->branch.answer;
    diagrams.insert(
        diagrams.begin(),
        {example->branch.position, "Two threats: " + format_move(board, answer, notation), answer});
  }
  const DiagramSheet sheet{
      outcome_text(solution.rules(), strategy.start.to_move, solution.value(strategy.start)),
      fmt::format("{}. Complete a figure{}, or else answer the defence as drawn, turned or "
                  "mirrored too.",
                  rules_heading(solution),
                  tree.example ? ", or else make two threats at once" : ""),
      6, 160};
  return sheet.svg(board, diagrams, notation);
}

}  // namespace teeko
