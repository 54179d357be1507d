#include "core/notation/game_builder.hpp"

#include <algorithm>

#include "core/notation/parse_move.hpp"
#include "core/notation/parse_position.hpp"
#include "core/notation/variants.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostTags = 256;

/// Takes the value of a tag from the front of `text`, and its closing bracket.
std::string take_tag_value(std::string_view& text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kQuotes{
      {{"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"", ""}}};
  const auto [open, close] =
      *std::ranges::find_if(kQuotes, [&](auto quotes) { return text.starts_with(quotes.first); });
  std::string value;
  for (text.remove_prefix(open.size()); !text.empty(); text.remove_prefix(1)) {
    if (text.starts_with(close)) {
      const auto bracket = text.find_first_not_of(' ', close.size());
      if (bracket != std::string_view::npos && text[bracket] == ']') {
        text = trim(text.substr(bracket + 1));
        return printable(trim(value));
      }
    }
    if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
    value += text[0];
  }
  refuse(R"(a tag is not closed; it should look like [Black "Ann"])");
}

/// One spelling for each result.
std::string plain_result(std::string_view typed) {
  const std::string result = lower(plain_punctuation(typed));
  return result == "\u00bd-\u00bd" || result == "0.5-0.5" || result == "draw" ? "1/2-1/2" : result;
}

}  // namespace

std::string ReadGame::error_with_place() const {
  return fmt::format("line {}: {}{}", error_line,
                     error_move == 0 ? "" : fmt::format("move {}: ", error_move), error);
}

std::shared_ptr<const Game> RulesOfRecords::game_for(const GameRecord& record) {
  const std::string variant = record.tag("Variant").value_or(record.tag("Rules").value_or(""));
  Settings settings;
  std::string text = variant;
  for (const RuleOption& option : kRuleOptions) {
    if (const auto value = record.tag(option.name)) {
      settings.emplace_back(option.name, *value);
      text += fmt::format("\n{}={}", option.name, *value);
    }
  }
  if (text.empty()) return usual_;
  if (text != last_text_) {
    last_ = std::make_shared<const Game>(
        with_settings(variant.empty() ? usual_->rules() : parse_rules(variant), settings));
    last_text_ = text;
  }
  return last_;
}

void GameBuilder::note_line(std::size_t line_number) {
  if (!started()) read_.first_line = line_number;
}

void GameBuilder::fail(std::string error, std::size_t line_number, std::size_t move) {
  note_line(line_number);
  if (!read_.error.empty()) return;
  read_.error = std::move(error);
  read_.error_line = line_number;
  read_.error_move = move;
}

void GameBuilder::add_tags(std::string_view line, std::size_t line_number) {
  note_line(line_number);
  has_tags_ = true;
  try {
    while (line.starts_with('[')) {
      line = trim(line.substr(1));
      const auto name =
          line.substr(0, line.find_first_not_of(
                             "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"));
      if (name.empty()) refuse("a tag has no name");
      if (read_.record.tags.size() == kMostTags) refuse("a game has at most {} tags", kMostTags);
      line = line.substr(std::min(line.find_first_not_of(" \t:=", name.size()), line.size()));
      read_.record.set_tag(name, take_tag_value(line));
    }
    MoveScanner scanner;
    for (const MoveToken& token : scanner.scan(line)) add(token, line_number);
  } catch (const InputError& error) {
    fail(error.what(), line_number);
  }
}

void GameBuilder::set_up() {
  if (game_ || !read_.error.empty()) return;
  GameRecord& record = read_.record;
  try {
    const auto version = record.tag("TeekoFormat").value_or("1");
    if (parse_integer(version, 1, 1'000'000, "TeekoFormat") > kRecordVersion) {
      refuse("the game is in format {}, newer than this teeko reads; upgrade teeko", version);
    }
    const auto game = rules_->game_for(record);
    record.rules = game->rules();
    for (const char* name : {"FEN", "Start", "StartPosition", "Position"}) {
      if (const auto text = record.tag(name)) record.start = parse_position(*game, *text);
    }
    record.result = plain_result(record.tag("Result").value_or(""));
    position_ = record.start;
    game_ = game;
  } catch (const InputError& error) {
    fail(fmt::format("in the tags: {}", error.what()), read_.first_line);
  }
}

void GameBuilder::add(const MoveToken& token, std::size_t line_number) {
  GameRecord& record = read_.record;
  if (token.kind == MoveToken::Kind::comment) {
    if (token.text.starts_with(kRemarkMark)) return;
    std::string& comment = record.comments[move_count_];
    comment += (comment.empty() ? "" : " ") + token.text;
    return;
  }
  note_line(line_number);
  set_up();
  if (token.kind == MoveToken::Kind::result) {
    has_result_ = true;
    if (token.text != "*" || record.result.empty()) record.result = plain_result(token.text);
    return;
  }
  ++move_count_;
  if (!read_.error.empty()) return;
  try {
    if (record.forfeit) refuse("the game is already over");
    const Move move = spell_move(game_->board(), token.text);
    if (game_->forfeits(position_, move)) {
      record.forfeit = move;
      return;
    }
    require_legal(*game_, position_, move);
    record.moves.push_back(move);
    position_ = position_.after(move);
  } catch (const InputError& error) {
    fail(error.what(), line_number, move_count_);
  }
}

bool GameBuilder::could_play(const std::vector<std::string>& words) const {
  if (!game_ || !read_.error.empty()) return false;
  try {
    parse_moves(*game_, position_, join(words, " "));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

ReadGame GameBuilder::finish() {
  set_up();
  const auto& result = read_.record.result;
  if (result != "1-0" && result != "0-1" && result != "1/2-1/2")
    read_.record.result = result.empty() ? "" : "*";
  return std::move(read_);
}

}  // namespace teeko
