#include "core/notation/parse_move.hpp"

#include <algorithm>
#include <optional>

#include "core/notation/format.hpp"
#include "core/notation/move_text.hpp"
#include "core/notation/parse_position.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

/// Takes "c3" or "13" from the front of `text`.
std::optional<Cell> take_cell(Board board, std::string_view& text) {
  const bool lettered = !text.empty() && text[0] >= 'a' && text[0] <= 'z';
  const std::size_t start = lettered ? 1 : 0;
  const auto cell = text.substr(0, text.find_first_not_of("0123456789", start));
  const auto digits = to_integer(cell.substr(start));
  if (!digits) return std::nullopt;
  text.remove_prefix(cell.size());
  const int place = static_cast<int>(std::min<std::int64_t>(*digits, kMostCells + 1)) - 1;
  if (lettered ? !board.has(cell[0] - 'a', place) : place < 0 || place >= board.cell_count()) {
    refuse("{0} is not a cell of the {1}x{1} board", excerpt(cell), board.size());
  }
  return lettered ? board.at(cell[0] - 'a', place) : board.in_reading_order(place);
}

}  // namespace

Move spell_move(Board board, std::string_view word) {
  if (word == "pass") return Move::pass();
  std::string_view rest = word;
  if (const auto first = take_cell(board, rest)) {
    if (rest.empty()) return Move::drop(*first);
    if (rest[0] == '-') rest.remove_prefix(1);
    if (const auto second = take_cell(board, rest); second && rest.empty()) {
      return Move::step(*first, *second);
    }
  }
  refuse("{} is not a move such as c3, c4-b3 or pass", excerpt(word));
}

std::string why_illegal(const Game& game, const Position& position, Move move) {
  const auto side = name(position.to_move);
  const std::string from = game.board().name(move.from);
  const std::string to = game.board().name(move.to);
  if (game.outcome(position).over()) return "the game is already over";
  if (move.kind == Move::Kind::pass) return fmt::format("{} has a move and may not pass", side);
  if (position.placing() != (move.kind == Move::Kind::drop)) {
    return position.placing() ? fmt::format("{} still has a piece to drop", side)
                              : fmt::format("{} is a drop, but all pieces are on the board", to);
  }
  if (move.kind == Move::Kind::step && !position.mover.contains(move.from)) {
    return fmt::format("{} holds no {} piece", from, side);
  }
  if (position.occupied().contains(move.to)) return fmt::format("{} is occupied", to);
  const Position after = position.after(move);
  if (move.kind == Move::Kind::drop)
    return fmt::format("{} is not allowed: {}", to, game.ban_on_drop(after));
  if (!game.steps_from(move.from).contains(move.to))
    return fmt::format("{} is not one step from {}", to, from);
  const Figure* const figure = game.figure_held(after.mover, after.waiting);
  return figure == nullptr ? fmt::format("these rules do not allow {}-{}", from, to)
                           : fmt::format("{}-{} uncovers {}'s figure ({})", from, to,
                                         name(after.to_move), format_figure(game.rules(), *figure));
}

void require_legal(const Game& game, const Position& position, Move move) {
  const MoveList legal = game.moves(position);
  if (std::find(legal.begin(), legal.end(), move) == legal.end())
    throw InputError(why_illegal(game, position, move));
}

Move parse_move(const Game& game, const Position& position, std::string_view word) {
  const Move move = spell_move(game.board(), word);
  require_legal(game, position, move);
  return move;
}

std::vector<Move> parse_moves(const Game& game, Position position, std::string_view text,
                              bool numbered) {
  std::vector<Move> moves;
  MoveScanner scanner;
  for (const auto line : split(text, "\r\n")) {
    for (const MoveToken& token : scanner.scan(line)) {
      if (token.kind != MoveToken::Kind::move) continue;
      const auto read = [&] { return parse_move(game, position, token.text); };
      moves.push_back(numbered ? at_place(fmt::format("move {}", moves.size() + 1), read) : read());
      position = position.after(moves.back());
    }
  }
  if (scanner.in_comment()) refuse("a comment after move {} is never closed", moves.size());
  return moves;
}

Position position_after(const Game& game, std::optional<std::string_view> position,
                        std::string_view moves) {
  const Position start = position ? parse_position(game, *position) : Position{};
  return after_moves(start, parse_moves(game, start, moves));
}

Position after_moves(Position position, const std::vector<Move>& moves) {
  for (const Move move : moves) position = position.after(move);
  return position;
}

}  // namespace teeko
