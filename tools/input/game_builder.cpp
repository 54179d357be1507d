#include "tools/input/game_builder.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/input/line_reader.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko {
namespace {

/// One spelling for each result.
std::string plain_result(std::string_view typed) {
  const std::string result = lower(plain_punctuation(typed));
  return result == "\u00bd-\u00bd" || result == "0.5-0.5" || result == "draw" ? "1/2-1/2" : result;
}

/// Enough to tell one notation from another.
constexpr std::size_t kWordsForHints = 100;

/// Comments and marks are filed under this count, which takes in a forfeit.
std::size_t moves_made(const GameRecord& record) {
  return record.moves.size() + (record.forfeit ? 1 : 0);
}

void append_words(std::string& text, std::string_view more) {
  text.append(text.empty() ? "" : " ").append(more);
}

}  // namespace

void ReadGame::fail(const InputError& fault, std::size_t line, std::size_t move) {
  if (!whole) return;
  whole = false;
  error = fault.what();
  cause = fault.cause;
  cause.line = line;
  cause.move = move;
}

std::string ReadGame::error_with_place() const {
  return fmt::format("line {}: {}{}{}", cause.line,
                     cause.move == 0 ? "" : fmt::format("move {}: ", cause.move), error, doubt);
}

void GameBuilder::fail(const InputError& error, std::size_t line_number, std::size_t move) {
  if (!started()) read_.first_line = line_number;
  read_.fail(error, line_number, move);
}

bool GameBuilder::keep_text(const Piece& piece) {
  if (bytes_ == 0) read_.begin = piece.place;
  read_.last_line = piece.place.line;
  const bool was_kept = bytes_ <= kLongestGameText;
  bytes_ += piece.text.size();
  if (bytes_ <= kLongestGameText) {
    read_.text += piece.text;
    return true;
  }
  if (!was_kept && bytes_ <= LineReader::kMostPassedOver) return false;
  const auto cause =
      fmt::format("a game is longer than the limit of {} bytes", with_commas(kLongestGameText));
  if (!was_kept) refuse_as("too_large", "line {}: {}", piece.place.line, cause);
  fail(InputError(cause, {"too_large"}), piece.place.line);
  read_.text = fmt::format("# The game on line {} is too long to copy.\n", read_.first_line);
  return false;
}

void GameBuilder::add(const Piece& piece) {
  using Kind = MoveToken::Kind;
  const MoveToken& token = piece.token;
  const std::size_t line_number = piece.place.line;
  GameRecord& record = read_.record;
  const bool kept = keep_text(piece);
  // In what teeko wrote, a comment is a comment.
  const bool like_data = token.like_data && !record.tag("TeekoFormat");
  if (like_data) set_up();
  if (like_data && game_ && is_move(*game_, position_, token, record.notation))
    return add_moves(token, line_number);
  if (token.kind == Kind::comment || token.kind == Kind::aside || token.kind == Kind::mark ||
      token.kind == Kind::blank) {
    if (!kept || token.text.empty() || token.text.starts_with(kRemarkMark)) return;
    const std::size_t count = moves_made(record);
    if (token.kind == Kind::mark) {
      if (count == move_count_ && record.marks[count].empty()) record.marks[count] = token.text;
    } else {
      append_words((token.kind == Kind::comment ? record.comments : record.asides)[count],
                   token.text);
    }
    return;
  }
  if (!started()) read_.first_line = line_number;
  if (token.kind == Kind::tag || token.kind == Kind::bad_tag) return add_tag(token, line_number);
  set_up();
  if (token.kind == Kind::number) return numbers_.add(token.text);
  result_or_step_.reset();
  if (token.kind == Kind::move || (game_ && !has_result_ && read_.error.empty() &&
                                   is_move(*game_, position_, token, record.notation))) {
    if (token.kind == Kind::result) result_or_step_ = token.text;
    return add_moves(token, line_number);
  }
  has_result_ = true;
  if (token.text != "*" || record.result.empty()) record.result = plain_result(token.text);
}

void GameBuilder::add_tag(const MoveToken& token, std::size_t line_number) {
  if (++tag_count_ > kMostTags)
    return fail(coded_error("too_large", "a game has at most {} tags", kMostTags), line_number);
  if (token.kind == MoveToken::Kind::bad_tag)
    return fail(InputError(token.text, {"open_tag"}), line_number);
  const auto earlier = read_.record.tag(token.text);
  read_.record.set_tag(
      token.text, earlier && earlier != token.value ? *earlier + "; " + token.value : token.value);
}

Notes GameBuilder::notes() {
  return [this](const Note& note) { read_.notes.push_back(note); };
}

void GameBuilder::set_up() {
  if (game_ || !read_.whole) return;
  GameRecord& record = read_.record;
  try {
    record.notation = defaults_->notation_for(record, notes());
    const auto game = defaults_->game_for(record, notes());
    record.rules = game->rules();
    if (has_size_tag(record) && record.rules.board != defaults_->rules().board)
      read_.doubt =
          fmt::format(" (the tag Board was read as the size, {})", record.rules.board.size_text());
    std::optional<Position> start;
    for (const char* name : kPositionTags) {
      const auto text = record.tag(name);
      if (!text) continue;
      record.start = parse_position(*game, *text, record.notation);
      if (start.value_or(record.start) != record.start)
        refuse_as("two_starts", "two tags give different starts");
      start = record.start;
    }
    record.result = plain_result(record.tag("Result").value_or(""));
    position_ = record.start;
    game_ = game;
  } catch (const InputError& error) {
    fail(error.between("in the tags: "), read_.first_line);
  }
}

void GameBuilder::add_moves(const MoveToken& token, std::size_t line_number) {
  if (first_words_.size() < kWordsForHints) first_words_.push_back(token.text);
  for (const std::string& word : moves_in(token.text, read_.record.notation))
    add_move(word, line_number);
}

void GameBuilder::add_move(const std::string& word, std::size_t line_number) {
  GameRecord& record = read_.record;
  ++move_count_;
  if (!read_.whole) return;
  if (record.forfeit || game_->outcome(position_).over()) {
    // The game up to here is sound, and the rest is kept as a comment.
    std::string& comment = record.comments[moves_made(record)];
    append_words(comment, read_.error.empty() ? "after the end: " + word : word);
    numbers_ = {};
    if (!read_.error.empty()) return;
    read_.error =
        record.forfeit
            ? "the game is already over: " +
                  std::string(
                      illegal_move(*game_, position_, *record.forfeit, record.notation).what())
            : already_over(*game_, position_, record.moves.size(), record.notation);
    read_.cause = {"game_over", {}, line_number, move_count_};
    return;
  }
  try {
    numbers_.add_move();
    const Move move = spell_move(game_->board(), position_, word, record.notation);
    if (game_->forfeits(position_, move)) {
      record.forfeit = move;
      return;
    }
    require_legal(*game_, position_, move, record.notation);
    record.moves.push_back(move);
    position_ = position_.after(move);
  } catch (const InputError& error) {
    fail(error, line_number, move_count_);
  }
}

// In `index`, a game may end in "1-0" where that is a legal step too.
void GameBuilder::settle_last_word() {
  if (!result_or_step_ || !read_.whole || game_->outcome(position_).over()) return;
  if (read_.record.result == result_or_step_) {
    read_.record.moves.pop_back();
  } else if (read_.record.result.empty()) {
    fail(coded_error("step_or_result",
                     "{} could be a step or the result; put * after a step, or add the tag Result",
                     *result_or_step_),
         read_.last_line, move_count_);
  }
}

ReadGame GameBuilder::finish() {
  set_up();
  settle_last_word();
  GameRecord& record = read_.record;
  if (numbers_.has_stray()) fail(numbers_.error(), read_.last_line);
  if (game_ && read_.cause.move > 0)
    read_.error += notation_hint(*game_, record.start, first_words_, record.notation, read_.cause);
  if (game_ && read_.whole)
    note_rows_and_columns(*game_, record.start, first_words_, record.notation, notes());
  if (record.result != "1-0" && record.result != "0-1" && record.result != "1/2-1/2")
    record.result = record.result.empty() ? "" : "*";
  if (!read_.text.ends_with('\n')) read_.text += '\n';
  return std::move(read_);
}

}  // namespace teeko
