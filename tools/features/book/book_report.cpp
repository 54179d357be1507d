#include "tools/features/book/book_report.hpp"

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string spaced(const Book& book, const std::vector<Move>& moves) {
  return join(move_names(book.solution.board(), moves, book.notation), " ");
}

TextTable openings_table(const Book& book) {
  const Game& game = book.solution.game();
  TextTable table({"plies>", "opening", "with best play", "best replies"});
  for (const auto& [moves, position, value, replies] : book.openings) {
    const bool all_alike = replies.size() > 1 && replies.size() == game.moves(position).size();
    const Side chooser = game.chooser(position);
    table.add({std::to_string(moves.size()), spaced(book, moves),
               outcome_text(game.rules(), position.to_move, value),
               (all_alike ? "any" : spaced(book, replies)) +
                   (chooser == position.to_move || replies.empty()
                        ? ""
                        : fmt::format(" ({} picks)", name(chooser)))});
  }
  return table;
}

std::string book_preface(const Book& book) {
  return fmt::format(
      "{} openings from {}.\nEach stands for its mirror images and for other orders of its moves. "
      "Wins are counted from its end.\n",
      with_commas(book.openings.size()), format_position(book.solution.board(), book.start));
}

}  // namespace

Json Book::json() const {
  const Board board = solution.board();
  Json object = object_naming(solution.rules(), solution.label());
  object["position"] = format_position(board, start);
  add_notation(object, notation);
  Json& list = object["openings"] = Json::array();
  for (const auto& [moves, position, value, replies] : openings) {
    Json entry = object_with_room();
    entry["moves"] = move_names(board, moves, notation);
    entry["position"] = format_position(board, position);
    entry["to_move"] = side_json(position.to_move);
    entry["chooser"] = side_json(solution.game().chooser(position));
    add_value(entry, solution.rules(), value);
    entry["best_moves"] = move_names(board, replies, notation);
    list.push_back(std::move(entry));
  }
  return object;
}

std::string Book::csv() const {
  std::string text = "opening," + labels_csv_header(solution.rules());
  for (const auto& [moves, position, value, replies] : openings) {
    text += csv_text(spaced(*this, moves)) + ',';
    append_labels_csv(solution, {position, value, replies}, text, notation);
  }
  return text;
}

std::string Book::text() const {
  return fmt::format("Rules: {}\n{}\n{}", rules_heading(solution), book_preface(*this),
                     openings_table(*this).text());
}

std::string Book::markdown() const {
  return fmt::format("# Openings\n\nRules: {}\n\n{}\n{}", markdown_text(rules_heading(solution)),
                     book_preface(*this), openings_table(*this).markdown());
}

}  // namespace teeko
