#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace teeko {

/// The lines of a text as people save it, with any line ends. Memory stays flat however long it is.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;

  /// A line or a game that is too long is passed over, but one this long may never end.
  static constexpr std::size_t kMostPassedOver = 32 << 20;

  /// Gives the next piece of the text in UTF-8, or nothing at the end.
  using Source = std::function<std::optional<std::string>()>;

  explicit LineReader(Source source) : source_(std::move(source)) {}
  static LineReader of_text(std::string text);

  /// The next line, valid until the next call. Refuses one past kLongestLine.
  std::optional<std::string_view> next();

  struct Line {
    std::string_view text;
    std::string fault;  ///< in place of the text, if that is too long
  };

  /// The same for readers that go on after a bad line.
  std::optional<Line> next_or_fault();

  /// Whether `next` can answer without waiting for the source.
  bool ready() const { return ended_ || start_ < whole_end_; }

  /// Of the last line, counting from 1.
  std::size_t line_number() const { return line_number_; }

  /// All the remaining lines as one text. Refuses more than `most_bytes`.
  std::string rest(std::size_t most_bytes);

 private:
  void read_more();
  void append_text(std::string_view text);

  Source source_;
  std::string text_;  ///< with every line end as '\n'
  std::size_t start_ = 0;
  std::size_t whole_end_ = 0;  ///< just after the last line end
  std::size_t line_number_ = 0;
  std::size_t returns_ = 0;  ///< those that the text ends in
  bool ended_ = false;
};

inline constexpr std::string_view kByteOrderMark = "\ufeff";

}  // namespace teeko
