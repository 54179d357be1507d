#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/notation/encoding.hpp"

namespace teeko {

/// The lines of a text as people save it, with any line ends. Memory stays flat however long it is.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;

  /// Fills part of a buffer and returns how much; 0 is the end.
  using Source = std::function<std::size_t(std::span<char>)>;

  explicit LineReader(Source source) : source_(std::move(source)) {}

  /// "-" is standard input. A path that is not there is bad input.
  static LineReader of_file(const std::filesystem::path& path);
  static LineReader of_text(std::string text);

  /// The next line in UTF-8, valid until the next call. Refuses one past kLongestLine.
  std::optional<std::string_view> next();

  /// Whether `next` can answer without waiting for the source.
  bool ready() const;

  /// Of the last line, counting from 1.
  std::size_t line_number() const { return line_number_; }

  /// All the remaining lines as one text. Refuses more than `most_bytes`.
  std::string rest(std::size_t most_bytes);

 private:
  void read_more();
  void append_text(std::string_view text);

  Source source_;
  Decoder decoder_;
  std::vector<char> bytes_;
  std::string text_;  ///< decoded, with every line end as '\n'
  std::size_t start_ = 0;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace teeko
