#include "tools/input/line_reader.hpp"

#include <utility>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

std::string long_line_fault() {
  return fmt::format("longer than the limit of {} bytes", with_commas(LineReader::kLongestLine));
}

}  // namespace

LineReader LineReader::of_text(std::string text) {
  return LineReader([text = std::move(text)]() mutable {
    return text.empty() ? std::nullopt : std::optional(std::exchange(text, {}));
  });
}

std::optional<std::string_view> LineReader::next() {
  const auto line = next_or_fault();
  if (line && !line->fault.empty())
    refuse_as("too_large", "line {} is {}", line_number_, long_line_fault());
  return line ? std::optional(line->text) : std::nullopt;
}

std::optional<LineReader::Line> LineReader::next_or_fault() {
  while (!ready() && text_.size() - start_ <= kLongestLine) read_more();
  if (start_ == text_.size()) return std::nullopt;
  ++line_number_;
  auto line = std::string_view(text_).substr(start_, text_.find('\n', start_) - start_);
  if (line.size() <= kLongestLine) {
    start_ = std::min(start_ + line.size() + 1, text_.size());
    // Not only on the first line, since files get joined.
    if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    return Line{line, ""};
  }
  for (std::size_t passed_over = 0; !ready(); read_more()) {
    passed_over += text_.size() - start_;
    start_ = text_.size();
    if (passed_over > kMostPassedOver)
      refuse_as("too_large", "line {} is {}", line_number_, long_line_fault());
  }
  start_ = start_ < whole_end_ ? text_.find('\n', start_) + 1 : text_.size();
  return Line{"", "the line is " + long_line_fault()};
}

std::string LineReader::rest(std::size_t most_bytes) {
  std::string text;
  while (const auto line = next()) {
    text.append(*line) += '\n';
    if (text.size() > most_bytes)
      refuse_as("too_large", "the text is longer than the limit of {} bytes",
                with_commas(most_bytes));
  }
  return text;
}

void LineReader::read_more() {
  text_.erase(0, start_);
  start_ = 0;
  const std::size_t kept = text_.size();
  const auto more = source_();
  ended_ = !more;
  if (more) append_text(*more);
  const auto last_end = std::string_view(text_).substr(kept).rfind('\n');
  whole_end_ = last_end == std::string_view::npos ? 0 : kept + last_end + 1;
}

// Returns before a line feed are one line end, since programs on Windows often double them.
void LineReader::append_text(std::string_view text) {
  while (!text.empty()) {
    if (returns_ > 0 && text[0] == '\n') {
      text.remove_prefix(1);
      returns_ = 0;
    } else if (returns_ > 0 && text[0] != '\r') {
      text_.append(std::exchange(returns_, 0) - 1, '\n');
    }
    const std::size_t end = text.find('\r');
    text_ += text.substr(0, end);
    if (end == std::string_view::npos) return;
    if (returns_++ == 0) text_ += '\n';
    text.remove_prefix(end + 1);
  }
}

}  // namespace teeko
