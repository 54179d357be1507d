#include "core/notation/move_text.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace teeko {
namespace {

bool is_result(std::string_view word) {
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "\u00bd-\u00bd" ||
         word == "0.5-0.5" || word == "*";
}

/// "12." and "12..." and "12)" number a move, while a bare "12" is a cell.
std::string_view without_move_number(std::string_view word) {
  const auto end = word.find_first_not_of("0123456789");
  if (end == std::string_view::npos || (word[end] != '.' && word[end] != ')')) return word;
  word.remove_prefix(std::min(word.find_first_not_of(".)", end), word.size()));
  return word;
}

/// Spells every dash as one hyphen with no spaces around it, so that a step is one word.
std::string with_tight_dashes(std::string_view text) {
  std::string tight;
  for (const char c : lower(plain_punctuation(text))) {
    if (c == '-') {
      while (!tight.empty() && is_space(tight.back())) tight.pop_back();
    }
    if (!tight.ends_with('-') || !(is_space(c) || c == '-' || c == '>')) tight += c;
  }
  return tight;
}

void scan_words(std::string_view text, std::vector<MoveToken>& tokens) {
  const std::string tight = with_tight_dashes(text);
  for (auto word : split(tight, " \t\r\n,;\"'")) {
    if (is_result(word)) {
      tokens.push_back({MoveToken::Kind::result, std::string(word)});
      continue;
    }
    word = trim(without_move_number(word), "!?+#.");
    const bool annotation_glyph = word.starts_with('$');
    if (!word.empty() && !annotation_glyph)
      tokens.push_back({MoveToken::Kind::move, std::string(word)});
  }
}

/// A semicolon starts a comment in a record, but some people put one between moves.
bool holds_only_moves(std::string_view text) {
  std::vector<MoveToken> tokens;
  scan_words(text.substr(0, text.find_first_of("{(#")), tokens);
  return std::ranges::all_of(tokens, [](const MoveToken& token) {
    return token.kind == MoveToken::Kind::result || token.text == "pass" ||
           (is_digit(token.text.back()) &&
            token.text.find_first_not_of("abcdefgh0123456789-") == std::string::npos);
  });
}

/// Where the first comment of `line` starts, or its end.
std::size_t comment_start(std::string_view line) {
  bool semicolons_separate = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const bool starts_word = i == 0 || is_space(line[i - 1]);
    // "c3#" marks a winning move, as in chess.
    const bool ends_word = i + 1 == line.size() || is_space(line[i + 1]);
    if (c == '{' || c == '(' || (c == '#' && (starts_word || !ends_word))) return i;
    if (c == '/' && line.substr(i).starts_with("//")) return i;
    if (c == ';' && !semicolons_separate) {
      if (trim(line.substr(0, i)).empty() || !holds_only_moves(line.substr(i + 1))) return i;
      semicolons_separate = true;
    }
  }
  return line.size();
}

void add_comment(std::string_view text, std::vector<MoveToken>& tokens) {
  if (text = trim(text); !text.empty())
    tokens.push_back({MoveToken::Kind::comment, printable(text)});
}

}  // namespace

std::vector<MoveToken> MoveScanner::scan(std::string_view line) {
  std::vector<MoveToken> tokens;
  while (!line.empty()) {
    if (in_comment()) {
      continue_comment(line, tokens);
      continue;
    }
    const std::size_t start = comment_start(line);
    scan_words(line.substr(0, start), tokens);
    if (start == line.size()) break;
    opener_ = line[start];
    line.remove_prefix(start + 1);
    if (opener_ != '{' && opener_ != '(') {
      add_comment(trim(line, "/#;"), tokens);
      break;
    }
    depth_ = 1;
  }
  return tokens;
}

void MoveScanner::continue_comment(std::string_view& line, std::vector<MoveToken>& tokens) {
  std::size_t length = 0;
  for (; length < line.size(); ++length) {
    if (opener_ == '(' && line[length] == '(') ++depth_;
    if (line[length] == (opener_ == '(' ? ')' : '}') && --depth_ == 0) break;
  }
  add_comment(line.substr(0, length), tokens);
  line.remove_prefix(std::min(length + 1, line.size()));
}

}  // namespace teeko
