#include "tools/input/move_list.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {
namespace {

std::vector<MoveToken> tokens_of(std::string_view text) {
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

/// How many of `words` can be played one after another.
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

}  // namespace

void MoveNumbers::add(std::string_view text) {
  const auto number = to_integer(trim(text, ".)")).value_or(0);
  if (waiting_ > 0 && number == last_) return;
  counts_on_ = (waiting_ > 0 ? counts_on_ : any()) && number - last_ <= 1 && number >= last_;
  if (waiting_++ == 0) first_waiting_ = text;
  last_ = number;
}

InputError MoveNumbers::error() const {
  return coded_error("stray_number",
                     "{} is a move number with no move after it; write a cell with no full stop",
                     excerpt(first_waiting_));
}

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
  note(coded_note("digits_as_cells",
                  "each digit of {} is read as a cell; for rows and columns add {}",
                  excerpt(words.front()), option_for(CellNames::rowcol)));
}

bool is_move(const Game& game, const Position& position, const MoveToken& token,
             Notation notation) {
  if (token.like_data) return notation.cells == CellNames::rowcol;
  if (token.kind != MoveToken::Kind::result) return token.kind == MoveToken::Kind::move;
  return notation.cells == CellNames::index && token.text.size() == 3 &&
         playable_count(game, position, {token.text}, notation) == 1;
}

std::string notation_hint(const Game& game, const Position& start,
                          const std::vector<std::string>& words, Notation notation,
                          const Cause& cause) {
  // A first move that is merely illegal would be legal in some notation by chance.
  if (cause.move == 1 && cause.code != "not_a_move" && cause.code != "bad_cell") return "";
  const auto count = [&](CellNames names) { return playable_count(game, start, words, {names}); };
  const CellNames best = std::ranges::max(kAllCellNames, {}, count);
  if (count(best) <= count(notation.cells)) return "";
  return fmt::format("; {} would read with {}",
                     count(best) == words.size() ? "the moves" : "more of the moves",
                     option_for(best));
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
  MoveNumbers numbers;
  try {
    for (const MoveToken& token : tokens) {
      if (token.kind == MoveToken::Kind::tag || token.kind == MoveToken::Kind::bad_tag)
        refuse_as("tag_in_moves", "a list of moves has no tags; a record is for teeko review");
      if (!is_move(game, position, token, notation)) {
        if (token.kind == MoveToken::Kind::result) result = &token;
        if (token.kind == MoveToken::Kind::number) numbers.add(token.text);
        continue;
      }
      if (result != nullptr)
        refuse_as("after_result", "{} follows the result {}", excerpt(token.text), result->text);
      numbers.add_move();
      for (const std::string& word : moves_in(token.text, notation)) {
        if (game.outcome(position).over())
          throw InputError(already_over(game, position, moves.size(), notation), {"game_over"});
        moves.push_back(parse_move(game, position, word, notation));
        position = position.after(moves.back());
      }
    }
  } catch (InputError& error) {
    error.cause.move = moves.size() + 1;
    const std::string hint = notation_hint(game, start, words, notation, error.cause);
    if (!numbered) error.cause.move = 0;
    throw error.between(numbered ? fmt::format("move {}: ", moves.size() + 1) : "", hint);
  }
  if (numbers.has_stray()) throw numbers.error();
  note_rows_and_columns(game, start, words, notation, note);
  return moves;
}

std::size_t count_moves(std::string_view text) {
  return std::ranges::count(tokens_of(text), MoveToken::Kind::move, &MoveToken::kind);
}

Move parse_one_move(const Game& game, const Position& position, std::string_view text,
                    Notation notation) {
  const auto moves = parse_moves(game, position, text, notation, /*numbered=*/false);
  if (moves.size() != 1) refuse("that is not one move");
  return moves.front();
}

}  // namespace teeko
