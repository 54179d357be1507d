#include "core/notation/parse_move.hpp"

#include <algorithm>

#include "core/notation/encoding.hpp"
#include "core/notation/format.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

std::vector<MoveToken> tokens_of(std::string_view bytes) {
  const std::string text = decoded(bytes);
  std::vector<MoveToken> tokens;
  MoveScanner scanner;
  for (const auto line : split(text, "\r\n"))
    std::ranges::move(scanner.scan(line), std::back_inserter(tokens));
  if (scanner.in_comment()) {
    refuse_as("open_comment", "a comment after move {} is never closed",
              std::ranges::count(tokens, MoveToken::Kind::move, &MoveToken::kind));
  }
  return tokens;
}

bool is_lone_digits(std::string_view word) {
  return word.size() > 1 && is_digit(word[0]) && word[1] == ',';
}

}  // namespace

std::vector<std::string> moves_in(const std::string& word, Notation notation) {
  if (!is_lone_digits(word)) return {word};
  const auto digits = split(word, ",");
  if (notation.cells != CellNames::rowcol) return {digits.begin(), digits.end()};
  std::string cells;
  for (std::size_t i = 0; i < digits.size(); i += 2)
    cells += fmt::format("({},{})", digits[i], digits[i + 1]);
  return {cells};
}

void note_rows_and_columns(const Game& game, const Position& start,
                           const std::vector<std::string>& words, Notation notation,
                           const Notes& note) {
  if (notation.cells == CellNames::rowcol || words.empty() ||
      !std::ranges::all_of(words, is_lone_digits) ||
      playable_count(game, start, words, {CellNames::rowcol}) < words.size())
    return;
  note(fmt::format("each digit of {} is read as a cell; for rows and columns add --notation rowcol",
                   excerpt(words.front())));
}

Move spell_move(Board board, const Position& position, std::string_view word, Notation notation) {
  if (word == "pass") return Move::pass();
  std::string_view rest = word;
  if (const auto first = take_cell(board, rest, notation)) {
    if (rest.empty()) return Move::drop(*first);
    if (rest[0] == '-') rest.remove_prefix(1);
    if (const auto second = take_cell(board, rest, notation); second && rest.empty()) {
      const bool backward = notation.cells == CellNames::rowcol &&
                            !position.mover.contains(*first) && position.mover.contains(*second);
      return backward ? Move::step(*second, *first) : Move::step(*first, *second);
    }
  }
  refuse_as("not_a_move", "{} is not a move such as {}", excerpt(word),
            sample_moves(board, notation));
}

std::string already_over(const Game& game, const Position& position, std::size_t moves_played,
                         Notation notation) {
  const Outcome outcome = game.outcome(position);
  const std::string cause =
      outcome.figure != nullptr
          ? fmt::format("{} completed {}", name(opponent(position.to_move)),
                        format_figure(game.rules(), *outcome.figure, notation))
      : outcome.ending == Ending::blocked ? fmt::format("{} was blocked", name(position.to_move))
                                          : "it was drawn by the move limit (see --limit)";
  return "the game is already over: " + cause +
         (moves_played > 0 ? fmt::format(" on move {}", moves_played) : "");
}

InputError illegal_move(const Game& game, const Position& position, Move move, Notation notation) {
  const auto side = name(position.to_move);
  const std::string from = format_cell(game.board(), move.from, notation);
  const std::string to = format_cell(game.board(), move.to, notation);
  if (game.outcome(position).over())
    return InputError(already_over(game, position, 0, notation), {"game_over"});
  if (move.kind == Move::Kind::pass)
    return coded_error("may_not_pass", "{} has a move and may not pass", side);
  if (position.placing() != (move.kind == Move::Kind::drop)) {
    return position.placing()
               ? coded_error("must_drop", "{} still has a piece to drop", side)
               : coded_error("must_step", "{} is a drop, but all pieces are on the board", to);
  }
  if (move.kind == Move::Kind::step && !position.mover.contains(move.from))
    return coded_error("no_piece", "{} holds no {} piece", from, side);
  if (position.occupied().contains(move.to)) return coded_error("occupied", "{} is occupied", to);
  const Position after = position.after(move);
  if (move.kind == Move::Kind::drop)
    return coded_error("banned_move", "{} is not allowed: {}", to, game.ban_on_drop(after));
  if (!game.steps_from(move.from).contains(move.to))
    return coded_error("not_a_step", "{} is not one step from {}", to, from);
  const Figure* const figure = game.figure_held(after.mover, after.waiting);
  const std::string step = from + '-' + to;
  return figure == nullptr
             ? coded_error("banned_move", "these rules do not allow {}", step)
             : coded_error("uncovers", "{} uncovers {}'s figure ({})", step, name(after.to_move),
                           format_figure(game.rules(), *figure, notation));
}

void require_legal(const Game& game, const Position& position, Move move, Notation notation) {
  const MoveList legal = game.moves(position);
  if (std::find(legal.begin(), legal.end(), move) == legal.end())
    throw illegal_move(game, position, move, notation);
}

Move parse_move(const Game& game, const Position& position, std::string_view word,
                Notation notation) {
  const Move move = spell_move(game.board(), position, word, notation);
  require_legal(game, position, move, notation);
  return move;
}

bool is_move(const Game& game, const Position& position, const MoveToken& token,
             Notation notation) {
  if (token.is_tuple()) return notation.cells == CellNames::rowcol;
  if (token.kind != MoveToken::Kind::result) return token.kind == MoveToken::Kind::move;
  return notation.cells == CellNames::index && token.text.size() == 3 &&
         playable_count(game, position, {token.text}, notation) == 1;
}

std::size_t playable_count(const Game& game, Position position,
                           const std::vector<std::string>& words, Notation notation) {
  std::size_t count = 0;
  try {
    for (; count < words.size(); ++count) {
      for (const std::string& word : moves_in(words[count], notation))
        position = position.after(parse_move(game, position, word, notation));
    }
  } catch (const InputError&) {
    return count;
  }
  return count;
}

std::string notation_hint(const Game& game, const Position& start,
                          const std::vector<std::string>& words, Notation notation) {
  const auto count = [&](CellNames names) { return playable_count(game, start, words, {names}); };
  const CellNames best = std::ranges::max(kAllCellNames, {}, count);
  if (count(best) <= count(notation.cells)) return "";
  return fmt::format("; {} would read with --notation {}",
                     count(best) == words.size() ? "the moves" : "more of the moves", name(best));
}

std::vector<Move> parse_moves(const Game& game, Position position, std::string_view text,
                              Notation notation, bool numbered, const Notes& note) {
  const Position start = position;
  const auto tokens = tokens_of(text);
  std::vector<Move> moves;
  std::vector<std::string> words;
  for (const MoveToken& token : tokens) {
    if (token.kind == MoveToken::Kind::move) words.push_back(token.text);
  }
  const MoveToken* result = nullptr;
  try {
    for (const MoveToken& token : tokens) {
      if (token.kind == MoveToken::Kind::tag || token.kind == MoveToken::Kind::bad_tag)
        refuse("a list of moves has no tags; a record is for teeko review");
      if (!is_move(game, position, token, notation)) {
        if (token.kind == MoveToken::Kind::result) result = &token;
        continue;
      }
      if (result != nullptr) refuse("{} follows the result {}", excerpt(token.text), result->text);
      for (const std::string& word : moves_in(token.text, notation)) {
        if (game.outcome(position).over())
          throw InputError(already_over(game, position, moves.size(), notation), {"game_over"});
        moves.push_back(parse_move(game, position, word, notation));
        position = position.after(moves.back());
      }
    }
  } catch (InputError& error) {
    if (numbered) error.cause.move = moves.size() + 1;
    throw error.between(numbered ? fmt::format("move {}: ", moves.size() + 1) : "",
                        notation_hint(game, start, words, notation));
  }
  note_rows_and_columns(game, start, words, notation, note);
  return moves;
}

Position after_moves(Position position, const std::vector<Move>& moves) {
  for (const Move move : moves) position = position.after(move);
  return position;
}

}  // namespace teeko
