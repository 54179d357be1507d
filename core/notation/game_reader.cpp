#include "core/notation/game_reader.hpp"

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

bool is_drop(const std::string& word) {
  const std::size_t letters = is_digit(word[0]) ? 0 : 1;
  return word.size() > letters &&
         word.find_first_not_of("0123456789", letters) == std::string::npos;
}

/// 12 for a line that starts with "12." or "12)". A line that goes on with White's move has none.
std::optional<std::int64_t> opening_move_number(std::string_view line) {
  const auto end = line.find_first_not_of("0123456789");
  if (end == std::string_view::npos || (line[end] != '.' && line[end] != ')')) return std::nullopt;
  return line.substr(end).starts_with("..") ? 0 : to_integer(line.substr(0, end));
}

/// Within a comment, a line in brackets is a tag only if it is plainly one.
bool is_tag_line(std::string_view line, bool in_comment) {
  return line.starts_with('[') &&
         (!in_comment || (line.ends_with("\"]") && line.find(" \"") != std::string_view::npos));
}

}  // namespace

std::optional<ReadGame> GameReader::next() {
  while (ready_.empty() && !ended_) {
    const auto line = lines_.next();
    if (line) {
      read_line(*line);
    } else {
      ended_ = true;
      abandon_comment();
      end_game();
    }
  }
  if (ready_.empty()) return std::nullopt;
  ReadGame game = std::move(ready_.front());
  ready_.pop_front();
  return game;
}

void GameReader::read_line(std::string_view whole_line) {
  const std::size_t line_number = lines_.line_number();
  const auto line = trim(whole_line, " \t\x1a");
  if (game_.text_size() > kLongestGameText) {
    refuse("line {}: a game is longer than the limit of {} bytes", line_number,
           with_commas(kLongestGameText));
  }
  if (line.empty() || line.starts_with("```")) {
    after_blank_ = true;
    return;
  }
  if (is_tag_line(line, scanner_.in_comment())) {
    if (abandon_comment() || game_.move_count() > 0 || game_.has_result()) end_game();
    game_.add_text(whole_line);
    game_.add_tags(line, line_number);
    return;
  }

  if (!scanner_.in_comment()) comment_line_ = line_number;
  const auto tokens = scanner_.scan(line);
  if (starts_bare_game(line, tokens) ||
      (game_.has_result() && after_blank_ && comment_line_ == line_number)) {
    end_game();
  }
  game_.add_text(whole_line);
  bool has_moves = false;
  for (const MoveToken& token : tokens) {
    if (token.kind == MoveToken::Kind::move && game_.has_result()) {
      end_game();
    }
    has_moves = has_moves || token.kind == MoveToken::Kind::move;
    game_.add(token, line_number);
  }
  if (!has_moves) return;
  ++lines_of_moves_;
  after_blank_ = false;
}

// Bare lists have no mark between games, and blank lines may as well stand inside one. So a new
// game starts where the numbers start again, or where drops come that cannot belong to the old one.
bool GameReader::starts_bare_game(std::string_view line,
                                  const std::vector<MoveToken>& tokens) const {
  std::vector<std::string> drops;
  for (const MoveToken& token : tokens) {
    if (token.kind == MoveToken::Kind::comment) continue;
    if (!is_drop(token.text)) break;
    drops.push_back(token.text);
  }
  if (drops.empty() || game_.move_count() == 0) return false;
  if (game_.has_result()) return true;
  if (const auto number = opening_move_number(line)) return *number == 1;
  const bool game_a_line =
      lines_of_moves_ == 1 && game_.move_count() > 2 && drops.size() > 1 && !game_.has_tags();
  return (after_blank_ || game_a_line) && !game_.could_play(drops);
}

bool GameReader::abandon_comment() {
  if (!scanner_.in_comment()) return false;
  game_.fail("a comment is never closed", comment_line_);
  scanner_ = {};
  return true;
}

void GameReader::end_game() {
  if (game_.started()) {
    ready_.push_back(game_.finish());
    ready_.back().number = ++games_;
  }
  game_ = GameBuilder(rules_);
  lines_of_moves_ = 0;
}

}  // namespace teeko
