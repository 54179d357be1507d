#include "tools/features/book/repertoire_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/playbook_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {

RepertoireReport::RepertoireReport(Solution solution, const Playbook& repertoire, Notation notation)
    : solution_(std::move(solution)),
      start_(repertoire.start),
      side_(repertoire.side),
      notation_(notation),
      tree_(playbook_tree(solution_.game(), repertoire)),
      first_traps_(likeliest_traps(solution_, start_, opponent(side_))) {
  for (const Branch& branch : tree_) {
    if (branch.is_repeat) continue;
    const Position& position = branch.position;
    entries_.push_back(
        {has_only_move(solution_.game(), position, ranked_moves(solution_, position)),
         likeliest_traps(solution_, position.after(branch.answer), opponent(side_))});
  }
}

Json RepertoireReport::traps_json(const std::vector<Trap>& traps) const {
  const Board board = solution_.board();
  Json list = Json::array();
  for (const auto& [reply, position, value, punishment] : traps) {
    list.push_back({{"reply", format_move(board, reply, notation_)},
                    {"line", move_names(board, punishment, notation_)}});
    add_value(list.back(), solution_.rules(), value.seen_by(side_, position.to_move));
  }
  return list;
}

Json RepertoireReport::json() const {
  const Board board = solution_.board();
  Json object = object_naming(solution_.rules(), solution_.label());
  object["position"] = format_position(board, start_);
  add_value(object, solution_.rules(), solution_.value(start_));
  add_notation(object, notation_);
  object["for"] = side_json(side_);
  object["traps"] = traps_json(first_traps_);
  add_playbook(object, board, tree_, notation_);
  auto line = object["tree"].begin();
  for (const Branch& branch : tree_) {
    (*line)["only"] = entry_of(branch).is_only;
    if (!branch.is_repeat) (*line)["traps"] = traps_json(entry_of(branch).traps);
    ++line;
  }
  return object;
}

std::string RepertoireReport::csv() const {
  Json whole = object_naming(solution_.rules(), solution_.label());
  Json& rows = whole["entries"] = Json::array();
  for (const Branch& branch : tree_) {
    if (branch.is_repeat) continue;
    rows.push_back({{"entry", branch.entry},
                    {"position", format_position(solution_.board(), branch.position)},
                    {"move", format_move(solution_.board(), branch.answer, notation_)},
                    {"only", entry_of(branch).is_only}});
  }
  constexpr const char* kColumns = "entry,position,move,only,rules";
  return csv_heading(kColumns) + csv_rows(whole, "entries", kColumns);
}

std::string RepertoireReport::summary() const {
  return fmt::format("{}'s repertoire: {}, {} with only one right move", name(side_),
                     counted(entries_.size(), "position"),
                     with_commas(std::ranges::count(entries_, true, &Entry::is_only)));
}

std::string RepertoireReport::preface() const {
  const bool picks_for_other = solution_.rules().drops.find('a') != std::string::npos;
  return fmt::format(
      "{}.\n{}", outcome_text(solution_.rules(), start_.to_move, solution_.value(start_)),
      wrapped(fmt::format("{}. A line has {}'s replies and, after the colon, the answer; the next "
                          "replies are indented under it. ! marks an only move, and \"= 7\" goes "
                          "on as at 7, perhaps turned or mirrored. Until the last answer, a reply "
                          "that is not listed mirrors one that is, or is a mistake. ? marks the "
                          "likeliest mistakes, with best play after them.{}",
                          summary(), name(opponent(side_)),
                          picks_for_other ? " A drop counts for whoever picks it, and the pieces "
                                            "still go down as Black, White, Black and so on."
                                          : ""),
              ""));
}

std::string RepertoireReport::traps_text(const std::vector<Trap>& traps, int depth) const {
  constexpr std::size_t kMostPliesShown = 5;
  const Board board = solution_.board();
  std::string text;
  for (const auto& [reply, position, value, punishment] : traps) {
    std::vector<std::string> moves = move_names(board, punishment, notation_);
    if (moves.size() > kMostPliesShown) {
      moves.resize(kMostPliesShown);
      moves.emplace_back("...");
    }
    moves.push_back(fmt::format("({})", outcome_text(solution_.rules(), position.to_move, value)));
    text += fmt::format("{:{}}{}? {}\n", "", 7 + 3 * depth, format_move(board, reply, notation_),
                        join(moves, " "));
  }
  return text;
}

std::string RepertoireReport::tree_text() const {
  const Board board = solution_.board();
  // Replies share a line if nothing follows their answer, which then needs no number either.
  std::vector<bool> goes_on(entries_.size() + 1);
  for (std::size_t i = 0; i < tree_.size(); ++i) {
    if (!entry_of(tree_[i]).traps.empty() ||
        (i + 1 < tree_.size() && tree_[i + 1].depth > tree_[i].depth))
      goes_on[tree_[i].entry] = true;
  }
  const auto answer_text = [&](const Branch& branch) {
    return format_move(board, branch.answer, notation_) + (entry_of(branch).is_only ? "!" : "");
  };
  std::string text = traps_text(first_traps_, 0);
  for (auto branch = tree_.begin(); branch != tree_.end();) {
    if (goes_on[branch->entry] || branch->defence.size() != 1) {
      text += branch_line(
          *branch, branch_text(board, *branch, notation_) + (entry_of(*branch).is_only ? "!" : ""));
      if (!branch->is_repeat) text += traps_text(entry_of(*branch).traps, branch->depth + 1);
      ++branch;
      continue;
    }
    const int depth = branch->depth;
    std::map<std::string, std::vector<std::string>> replies;  // by their answer
    for (; branch != tree_.end() && branch->depth == depth && !goes_on[branch->entry] &&
           branch->defence.size() == 1;
         ++branch)
      replies[answer_text(*branch)].push_back(format_move(board, branch->defence[0], notation_));
    for (const auto& [answer, same] : replies)
      text += fmt::format("{:{}}{}: {}\n", "", 7 + 3 * depth, join(same, ", "), answer);
  }
  return text;
}

std::string RepertoireReport::text() const {
  return fmt::format("Rules:    {}\nPosition: {}\n\n{}\n{}", rules_heading(solution_),
                     format_position(solution_.board(), start_), preface(), tree_text());
}

std::string RepertoireReport::markdown() const {
  return fmt::format("# Repertoire\n\nRules: {}\n\nPosition: {}\n\n{}\n```\n{}```\n",
                     markdown_text(rules_heading(solution_)),
                     format_position(solution_.board(), start_), preface(), tree_text());
}

std::string RepertoireReport::svg() const {
  std::vector<SheetDiagram> diagrams = entry_diagrams(solution_.board(), tree_, notation_);
  for (std::size_t i = 0; i < diagrams.size(); ++i) {
    if (entries_[i].is_only) diagrams[i].caption += ", only";
  }
  const DiagramSheet sheet{
      summary(),
      rules_heading(solution_) +
          ". Each has a reply and its answer, and serves turned and mirrored too.",
      std::clamp<std::size_t>(diagrams.size(), 1, 6), 160};
  return sheet.svg(solution_.board(), diagrams, notation_);
}

}  // namespace teeko
