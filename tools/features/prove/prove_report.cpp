#include "tools/features/prove/prove_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/prove/strategy_tree.hpp"
#include "tools/report/diagram_sheet.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string branch_text(Board board, const Branch& branch, Notation notation) {
  const std::string defence = join(move_names(board, branch.defence, notation), " ");
  return fmt::format("{}: {}",
                     !defence.empty()    ? defence
                     : branch.depth == 0 ? "start"
                                         : "then",
                     format_move(board, branch.answer, notation));
}

std::string strategy_text(const Solution& solution, const Strategy& strategy, Notation notation) {
  const Board board = solution.board();
  const auto winner = name(strategy.winner);
  if (strategy.moves.empty()) {
    return strategy.plies == 0 ? "The game is over.\n"
                               : fmt::format("{} has only to complete a figure.\n", winner);
  }
  std::string text = fmt::format(
      "This strategy of {0} beats every defence. A line has a defence and, after the\n"
      "colon, {1}'s answer; the next defences are indented under it. \"= 7\" goes on as at 7,\n"
      "perhaps turned or mirrored. A defence that is not listed mirrors one that is, or lets\n"
      "{1} complete a figure{2} at once.\n\n",
      counted(strategy.moves.size(), "entry", "entries"), winner,
      solution.rules().scored() ? fmt::format(" worth {} or more", strategy.points) : "");
  for (const Branch& branch : strategy_tree(solution.table().game(), strategy)) {
    const std::string number = std::to_string(branch.entry);
    text +=
        fmt::format("{:>5}  {:{}}{}{}\n", branch.is_repeat ? "" : number, "", 3 * branch.depth,
                    branch_text(board, branch, notation), branch.is_repeat ? " = " + number : "");
  }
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
  object["winner"] = side_json(strategy->winner);
  // Made from a list, since an ordered object would search all its keys for each new one.
  std::vector<std::pair<std::string, Json>> entries;
  Json tree = Json::array();
  for (const Branch& branch : strategy_tree(solution.table().game(), *strategy)) {
    tree.push_back({{"depth", branch.depth},
                    {"defence", move_names(solution.board(), branch.defence, notation)},
                    {"answer", format_move(solution.board(), branch.answer, notation)},
                    {"entry", branch.entry},
                    {"repeat", branch.is_repeat}});
    if (branch.is_repeat) continue;
    entries.emplace_back(format_position_without_clock(solution.board(), branch.position),
                         format_move(solution.board(), branch.answer, notation));
  }
  object["strategy"] = Json::object_t(entries.begin(), entries.end());
  object["tree"] = std::move(tree);
  return object;
}

std::string prove_text(const Solution& solution, const Position& start,
                       const std::optional<Strategy>& strategy, Notation notation) {
  return fmt::format("Rules:    {}\nPosition: {}\n\n{}.\n{}", rules_heading(solution),
                     format_position(solution.board(), start),
                     outcome_text(solution.rules(), start.to_move, solution.value(start)),
                     strategy ? strategy_text(solution, *strategy, notation) : "");
}

Json advice_json(const Solution& solution, const Position& position, const StrategyGuide* guide,
                 Notation notation) {
  const Board board = solution.board();
  Json object = object_naming(solution.rules(), solution.label());
  object.update({{"position", format_position(board, position)},
                 {"entry", nullptr},
                 {"answers", Json::array()},
                 {"entries_after", Json::object()}});
  add_notation(object, notation);
  if (!guide || solution.game().outcome(position).over()) return object;
  if (const auto here = guide->advice(position)) {
    object["entry"] = format_position_without_clock(board, here->entry);
    object["answers"] = move_names(board, here->answers, notation);
  }
  for (const Move move : solution.game().moves(position)) {
    if (const auto next = guide->advice(position.after(move))) {
      object["entries_after"][format_move(board, move, notation)] =
          format_position_without_clock(board, next->entry);
    }
  }
  return object;
}

std::string strategy_svg(const Solution& solution, const Strategy& strategy, Notation notation) {
  const Board board = solution.board();
  std::vector<SheetDiagram> diagrams;
  std::vector<std::size_t> above;  // the entry at each depth
  for (const Branch& branch : strategy_tree(solution.table().game(), strategy)) {
    if (branch.is_repeat) continue;
    above.resize(branch.depth);
    const std::string from = above.empty() ? "" : fmt::format(" (from {})", above.back());
    diagrams.push_back(
        {branch.position,
         fmt::format("{}. {}{}", branch.entry, branch_text(board, branch, notation), from),
         branch.answer});
    above.push_back(branch.entry);
  }
  const DiagramSheet sheet{
      outcome_text(solution.rules(), strategy.start.to_move, solution.value(strategy.start)),
      rules_heading(solution) +
          ". Each has a defence and its answer, and serves turned and mirrored too. Where none "
          "fits, complete a figure.",
      6, 160};
  return sheet.svg(board, diagrams, notation);
}

}  // namespace teeko
