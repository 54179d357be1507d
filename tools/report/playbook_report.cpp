#include "tools/report/playbook_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {

std::string branch_text(Board board, const Branch& branch, Notation notation) {
  const std::string defence = join(move_names(board, branch.defence, notation), " ");
  return fmt::format("{}: {}",
                     !defence.empty()    ? defence
                     : branch.depth == 0 ? "start"
                                         : "then",
                     format_move(board, branch.answer, notation));
}

std::string branch_line(const Branch& branch, std::string_view text) {
  const std::string number = std::to_string(branch.entry);
  return fmt::format("{:>5}  {:{}}{}{}\n", branch.is_repeat ? "" : number, "", 3 * branch.depth,
                     text, branch.is_repeat ? " = " + number : "");
}

void add_playbook(Json& object, Board board, const std::vector<Branch>& tree, Notation notation) {
  // Made from a list, since an ordered object would search all its keys for each new one.
  std::vector<std::pair<std::string, Json>> entries;
  Json lines = Json::array();
  for (const Branch& branch : tree) {
    lines.push_back({{"depth", branch.depth},
                     {"defence", move_names(board, branch.defence, notation)},
                     {"answer", format_move(board, branch.answer, notation)},
                     {"entry", branch.entry},
                     {"repeat", branch.is_repeat}});
    if (branch.is_repeat) continue;
    entries.emplace_back(format_position_without_clock(board, branch.position),
                         format_move(board, branch.answer, notation));
  }
  object["strategy"] = Json::object_t(entries.begin(), entries.end());
  object["tree"] = std::move(lines);
}

std::vector<SheetDiagram> entry_diagrams(Board board, const std::vector<Branch>& tree,
                                         Notation notation) {
  std::vector<SheetDiagram> diagrams;
  std::vector<std::size_t> above;  // the entry at each depth
  for (const Branch& branch : tree) {
    if (branch.is_repeat) continue;
    above.resize(branch.depth);
    const std::string from = above.empty() ? "" : fmt::format(" (from {})", above.back());
    diagrams.push_back(
        {branch.position,
         fmt::format("{}. {}{}", branch.entry, branch_text(board, branch, notation), from),
         branch.answer});
    above.push_back(branch.entry);
  }
  return diagrams;
}

Json advice_json(const Solution& solution, const Position& position, const PlaybookGuide* guide,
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

}  // namespace teeko
