#include "tools/input/move_text.hpp"

#include <algorithm>
#include <optional>

#include "core/support/text.hpp"

namespace teeko {
namespace {

using Kind = MoveToken::Kind;
constexpr std::string_view kBetweenMoves = " \t,\"'\x1a";
constexpr std::string_view kInTagNames = "abcdefghijklmnopqrstuvwxyz0123456789_-";

bool is_result(std::string_view word) {
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "\u00bd-\u00bd" ||
         word == "0.5-0.5" || word == "*";
}

/// Of a word with no number in front and no marks behind.
bool could_be_move(std::string_view word) {
  return word == "pass" || (is_digit(word.back()) &&
                            word.find_first_not_of("abcdefgh0123456789-") == std::string::npos);
}

/// Of a text in brackets or braces: rows and columns, with no words but their labels.
bool is_data(std::string_view text) {
  static constexpr std::string_view kLabels[]{"row", "col", "column", "r",    "c",     "from",
                                              "to",  "put", "drop",   "move", "place", "step"};
  std::size_t digits = 0;
  std::size_t labels = 0;
  for (const auto word : split(text, " \t,:=(){}[]")) {
    if (word.size() == 1 && is_digit(word[0])) {
      ++digits;
    } else if (word[0] == '"' || word[0] == '\'' || std::ranges::count(kLabels, word) > 0) {
      ++labels;
    } else {
      return false;
    }
  }
  // Cells alone may as well be a remark or a variation.
  const bool cells_alone = labels == 0 && (text.starts_with('{') || text.starts_with("(("));
  return digits >= 2 && text.find(',') != std::string_view::npos && !cells_alone;
}

}  // namespace

/// One pass over one line. It looks at a plain copy, in which every byte has kept its place.
class MoveScanner::Line {
 public:
  Line(MoveScanner& scanner, std::string_view typed)
      : scanner_(scanner), typed_(typed), text_(lower(plain_punctuation(typed, true))) {}

  std::vector<MoveToken> scan() {
    if (scanner_.in_comment()) read_comment(0);
    while (skip(kBetweenMoves) < text_.size()) read_token();
    if (tokens_.empty()) add(Kind::blank, 0, "");
    join_lone_digits();
    return std::move(tokens_);
  }

 private:
  char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  std::size_t past(std::string_view skipped, std::size_t from) const {
    return std::min(text_.find_first_not_of(skipped, from), text_.size());
  }
  std::size_t skip(std::string_view skipped) { return next_ = past(skipped, next_); }
  bool take(std::string_view one_of) {
    if (skip(" \t") == text_.size() || one_of.find(text_[next_]) == std::string_view::npos)
      return false;
    ++next_;
    return true;
  }
  void add(Kind kind, std::size_t start, std::string text) {
    tokens_.push_back({kind, start, std::move(text)});
  }

  /// Two or four digits, and no other move on the line, may be rows and columns.
  void join_lone_digits() {
    const auto is_lone_digit = [](const MoveToken& token) {
      return token.kind == Kind::move && token.text.size() == 1 && is_digit(token.text[0]);
    };
    const auto first = std::ranges::find_if(tokens_, is_lone_digit);
    const auto last = std::find_if_not(first, tokens_.end(), is_lone_digit);
    const auto count = last - first;
    if ((count != 2 && count != 4) ||
        count != std::ranges::count(tokens_, Kind::move, &MoveToken::kind))
      return;
    for (auto digit = first + 1; digit != last; ++digit) first->text += ',' + digit->text;
    tokens_.erase(first + 1, last);
  }

  void read_token() {
    const std::size_t start = next_;
    const char first = text_[start];
    if ((first == '(' || first == '[') && read_cells()) return;
    if (first == '{' || first == '(') {
      scanner_.opener_ = first;
      scanner_.depth_ = 1;
      ++next_;
      return read_comment(start);
    }
    if (first == '[' && starts_tag()) return read_tag();
    // The brackets of a list of moves, or of rows and columns.
    const char inner = at(past(" \t", start + 1));
    if (first == ']' || (first == '[' && !is_digit(inner)) ||
        (first == ';' && semicolon_separates())) {
      ++next_;
    } else if (first == '#' || first == ';' || (first == '/' && at(start + 1) == '/')) {
      next_ = text_.size();
      add(Kind::comment, start, printable(trim(typed_.substr(start), "/#; \t")));
    } else {
      read_word();
    }
  }

  void read_comment(std::size_t start) {
    const bool variation = scanner_.opener_ == '(';
    const std::size_t inside = next_;
    for (; next_ < text_.size() && scanner_.in_comment(); ++next_) {
      if (variation && text_[next_] == '(') ++scanner_.depth_;
      if (text_[next_] == (variation ? ')' : '}')) --scanner_.depth_;
    }
    const auto text = variation
                          ? typed_.substr(start, next_ - start)
                          : typed_.substr(inside, next_ - inside - (scanner_.in_comment() ? 0 : 1));
    add(variation ? Kind::aside : Kind::comment, start, printable(trim(text)));
    tokens_.back().like_data = is_data(std::string_view(text_).substr(start, next_ - start));
  }

  /// A semicolon starts a comment in a record, but some people put one between moves.
  bool semicolon_separates() {
    if (next_ < separating_until_) return true;
    if (tokens_.empty()) return false;
    Line rest(scanner_, "");
    rest.text_ = text_.substr(next_, text_.find_first_of("{(#", next_) - next_);
    while (rest.skip(" \t,;\"'[]") < rest.text_.size()) rest.read_word();
    const auto is_prose = [](const MoveToken& token) {
      return token.kind == Kind::move && !could_be_move(token.text);
    };
    if (std::ranges::any_of(rest.tokens_, is_prose)) return false;
    separating_until_ = next_ + rest.text_.size();
    return true;
  }

  /// Such as "(1, 2)" or "[1 2]".
  std::optional<std::string> take_pair() {
    const auto take_digit = [&] {
      return take("0123456789") && !is_digit(at(next_)) ? text_[next_ - 1] : '\0';
    };
    const char row = take("([") ? take_digit() : '\0';
    take(",");
    const char column = row != '\0' ? take_digit() : '\0';
    if (column == '\0' || !take(")]")) return std::nullopt;
    return std::string{'(', row, ',', column, ')'};
  }

  /// A pair, two with a dash between them, or a list of one or two.
  bool read_cells() {
    const std::size_t start = next_;
    auto cells = take_pair();
    const bool listed = !cells;
    if (listed) {
      next_ = start + 1;
      cells = take_pair();
    }
    std::size_t end = next_;
    if (cells && take(listed ? "," : "-")) {
      skip("-> ");
      const auto second = take_pair();
      if (second) *cells += *second;
      if (second) end = next_;
    }
    next_ = end;
    if (listed) take(",");
    if (!cells || (listed && !take(")]"))) {
      next_ = start;
      return false;
    }
    add(Kind::move, start, *cells);
    return true;
  }

  /// A step is one word, whatever spaces and arrows stand at its dash.
  void read_word() {
    const std::size_t start = next_;
    std::string word(1, text_[next_++]);
    while (next_ < text_.size()) {
      const char c = text_[next_];
      if (word.back() == '-' && (is_space(c) || c == '-' || c == '>')) {
        ++next_;
      } else if (is_space(c) && at(past(" \t", next_)) == '-') {
        skip(" \t");
      } else if (std::string_view(" \t,;\"'\x1a{([]").find(c) != std::string_view::npos ||
                 (c == '/' && at(next_ + 1) == '/') || (c == '#' && at(next_ + 1) > ' ')) {
        break;  // but "c3#" marks a winning move, as in chess
      } else {
        word += text_[next_++];
      }
    }
    add_word(word, start);
  }

  void add_word(std::string_view word, std::size_t start) {
    if (is_result(word)) return add(Kind::result, start, std::string(word));
    // "12." and "12..." and "12)" number a move, while a bare "12" is a cell.
    const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const auto number = std::min(word.find_first_not_of(".)", digits), word.size());
    if (number > digits) {
      if (digits > 0) add(Kind::number, start, std::string(word.substr(0, number)));
      word.remove_prefix(number);
    }
    const auto bare = trim(word, "!?+#.");
    if (!bare.empty()) add(bare[0] == '$' ? Kind::aside : Kind::move, start, printable(bare));
    const auto marks =
        trim(bare.empty() ? word : word.substr(bare.data() - word.data() + bare.size()), ".");
    if (!marks.empty()) add(Kind::mark, start, std::string(marks));
  }

  /// A list of moves may start with a cell, but then no value in quotes follows it.
  bool starts_tag() const {
    const std::size_t name = past(" \t", next_ + 1);
    if (!is_letter(at(name)) && at(name) != '_') return false;
    const char after_name = at(past(" \t:=", past(kInTagNames, name)));
    return !is_digit(at(name + 1)) || after_name == '"' || after_name == '\'' ||
           (at(name) > 'h' && is_letter(after_name));
  }

  void read_tag() {
    const std::size_t start = next_++;
    const std::size_t name = skip(" \t");
    const std::size_t name_end = skip(kInTagNames);
    skip(" \t:=");
    const char quote = at(next_) == '"' || at(next_) == '\'' ? text_[next_] : '\0';
    if (quote != '\0') next_ += letter_at(typed_, next_).size();
    std::string value;
    for (; next_ < text_.size(); ++next_) {
      const bool may_end = text_[next_] == (quote != '\0' ? quote : ']');
      if (const std::size_t end = may_end && quote != '\0' ? past(" ", next_ + 1) : next_;
          may_end && at(end) == ']') {
        next_ = end + 1;
        tokens_.push_back({Kind::tag, start, std::string(typed_.substr(name, name_end - name)),
                           printable(trim(value))});
        return;
      }
      if (typed_.substr(next_).starts_with("\\\"") || typed_.substr(next_).starts_with("\\\\"))
        ++next_;
      value += typed_[next_];
    }
    add(Kind::bad_tag, start, R"(a tag is not closed; it should look like [Black "Ann"])");
  }

  MoveScanner& scanner_;
  std::string_view typed_;
  std::string text_;
  std::size_t next_ = 0;
  std::size_t separating_until_ = 0;
  std::vector<MoveToken> tokens_;
};

std::vector<MoveToken> MoveScanner::scan(std::string_view line) { return Line(*this, line).scan(); }

}  // namespace teeko
