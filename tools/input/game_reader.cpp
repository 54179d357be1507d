#include "tools/input/game_reader.hpp"

#include <algorithm>
#include <limits>

#include "core/support/text.hpp"

namespace teeko {
namespace {

bool is_drop(std::string_view word) {
  if (word.starts_with('(')) return word.rfind('(') == 0;
  if (word.find(',') != std::string_view::npos) return true;  // digits alone on their line
  if (!is_digit(word[0])) word.remove_prefix(1);
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

/// Within a comment, a line in brackets is a tag only if it is plainly one.
bool is_plainly_tag(std::string_view line) {
  return line.starts_with('[') && line.ends_with("\"]") &&
         line.find(" \"") != std::string_view::npos;
}

/// Tags that only a game has, and not a heading of the file.
bool is_of_one_game(std::string_view name) {
  return name == "black" || name == "white" || name == "result" || name == "termination";
}

bool cannot_repeat(std::string_view name) {
  return is_of_one_game(name) || name == "event" || name == "round" || name == "variant" ||
         name == "rules" || name == "position";
}

}  // namespace

std::optional<ReadGame> GameReader::next() {
  while (ready_.empty() && !ended_) {
    if (const auto line = lines_.next_or_fault()) {
      line->fault.empty() ? read_line(line->text) : pass_over_line(line->fault);
    } else {
      ended_ = true;
      break_off_game();
    }
  }
  if (ready_.empty()) return std::nullopt;
  ReadGame game = std::move(ready_.front());
  ready_.pop_front();
  return game;
}

void GameReader::refuse_as_empty(std::string_view what) const {
  throw InputError(
      fmt::format("{} holds no games{}", what,
                  first_comment_.empty() ? "" : ", only comments such as " + first_comment_),
      {"no_games"});
}

void GameReader::read_line(std::string_view line) {
  const auto trimmed = trim(line, " \t\x1a");
  if (trimmed.empty() || trimmed.starts_with("```")) {
    ++gap_;
    return;
  }
  if (scanner_.in_comment() && is_plainly_tag(trimmed)) break_off_game();
  const std::size_t line_number = lines_.line_number();
  const bool continues_comment = scanner_.in_comment();
  if (!continues_comment) comment_line_ = line_number;
  auto tokens = scanner_.scan(line);
  if (starts_bare_game(tokens) || (game_.has_result() && gap_ > 0 && !continues_comment))
    end_game();

  const bool has_moves = std::ranges::count(tokens, MoveToken::Kind::move, &MoveToken::kind) > 0;
  for (std::size_t i = 0, start = 0; i < tokens.size(); ++i) {
    const bool last = i + 1 == tokens.size();
    const std::size_t end = last ? line.size() : tokens[i + 1].start;
    add({std::move(tokens[i]),
         {line_number, start},
         std::string(line.substr(start, end - start)) + (last ? "\n" : "")});
    start = end;
  }
  if (has_moves) ++lines_of_moves_;
}

void GameReader::pass_over_line(const std::string& fault) {
  settle_tags();
  const bool bare = !game_.has_tags() || game_.has_result();  // then the line is a game of its own
  if (bare) end_game();
  game_.fail(InputError(fault, {"too_large"}), lines_.line_number());
  game_.add({{MoveToken::Kind::move, 0, ""},
             {lines_.line_number(), 0},
             "# A line here is too long to copy.\n"});
  scanner_ = {};
  if (bare) end_game();
}

// A line that opens with a drop may start a game that has no tags. See "Records" in docs/games.md.
bool GameReader::starts_bare_game(std::span<const MoveToken> tokens) {
  using Kind = MoveToken::Kind;
  const auto move = std::ranges::find(tokens, Kind::move, &MoveToken::kind);
  if (move == tokens.end() || !is_drop(move->text) || game_.move_count() == 0 ||
      tokens[0].kind == Kind::tag || tokens[0].kind == Kind::result)
    return false;
  if (game_.has_result()) return true;
  if (tokens[0].kind == Kind::number) return tokens[0].text == "1." || tokens[0].text == "1)";
  const bool after_line = lines_of_moves_ == 1 && game_.move_count() > 2 && !game_.has_tags();
  if (gap_ == 0 && !after_line) return false;
  if (!game_.takes_drops()) return true;
  if (game_.numbers_moves() && (std::ranges::count(tokens, Kind::move, &MoveToken::kind) == 1 ||
                                std::ranges::count(tokens, Kind::number, &MoveToken::kind) > 0))
    return false;
  const bool is_new = gap_ > 0 && !game_.has_tags();
  if (!is_new || (lines_of_moves_ == 1 && !after_line)) {
    const std::size_t line = lines_.line_number();
    game_.notes()(
        is_new
            ? coded_note(
                  "new_game",
                  "line {} is read as a new game; moves with numbers would go on with this one",
                  line)
            : coded_note("same_game",
                         "line {} is read as more of this game; a * before it would end the game",
                         line));
  }
  return is_new;
}

void GameReader::add(Piece piece) {
  using Kind = MoveToken::Kind;
  const Kind kind = piece.token.kind;
  const bool is_tag = kind == Kind::tag || kind == Kind::bad_tag;
  const bool is_play = kind == Kind::move || kind == Kind::number;
  if (is_tag ? game_.has_result() || game_.move_count() > 0 || game_.numbers_moves()
             : is_play && game_.has_result())
    end_game();
  waiting_bytes_ += piece.text.size();
  if (first_comment_.empty() && (kind == Kind::comment || kind == Kind::aside))
    first_comment_ = excerpt(trim(piece.text));
  if (is_tag) {
    tags_.push_back({kind == Kind::tag ? lower(piece.token.text) : "", gap_, {std::move(piece)}});
  } else if (!is_play && kind != Kind::result && !tags_.empty()) {
    tags_.back().pieces.push_back(std::move(piece));
  } else {
    settle_tags();
    game_.add(piece);
  }
  if (is_tag || is_play || kind == Kind::result) gap_ = 0;
  if (tags_.size() > kMostTags || waiting_bytes_ > kLongestGameText) settle_tags();
}

// A game with no moves ends at a gap after its players or its result, unless the file has such a
// gap between all its lines. It also ends where its tags start over.
void GameReader::settle_tags() {
  std::size_t usual_gap = std::numeric_limits<std::size_t>::max();
  for (std::size_t i = 1; i < tags_.size(); ++i) usual_gap = std::min(usual_gap, tags_[i].gap);
  for (const auto& [name, gap, pieces] : std::exchange(tags_, {})) {
    const auto& earlier = game_.tags();
    const auto of_one_game = [](const auto& tag) { return is_of_one_game(lower(tag.first)); };
    const bool starts_over = !earlier.empty() && lower(earlier[0].first) == name &&
                             cannot_repeat(name) && (earlier.size() > 1 || gap > 0);
    if (starts_over || (gap > usual_gap && std::ranges::any_of(earlier, of_one_game))) end_game();
    for (const Piece& piece : pieces) game_.add(piece);
  }
  waiting_bytes_ = 0;
}

void GameReader::break_off_game() {
  settle_tags();
  if (scanner_.in_comment())
    game_.fail(coded_error("open_comment", "a comment is never closed"), comment_line_);
  scanner_ = {};
  end_game();
}

void GameReader::end_game() {
  if (game_.started()) {
    ready_.push_back(game_.finish());
    ready_.back().number = ++games_;
  }
  game_ = GameBuilder(defaults_);
  lines_of_moves_ = 0;
}

}  // namespace teeko
