#include "tools/input/line_reader.hpp"

#include <memory>

#include "core/platform/file.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kReadBytes = 1 << 16;

std::string long_line_fault() {
  return fmt::format("longer than the limit of {} bytes", with_commas(LineReader::kLongestLine));
}

}  // namespace

LineReader::Source LineReader::file_source(const std::filesystem::path& path) {
  std::error_code fault;
  if (path != "-" && !std::filesystem::exists(path, fault) && !fault) {
    refuse("there is no file {}", printable(path.string()));
  }
  if (std::filesystem::is_directory(path, fault))
    refuse("{} is a folder, not a file", printable(path.string()));
  return [file = std::make_shared<InputFile>(path)](std::span<char> buffer) {
    return file->read_some(buffer);
  };
}

LineReader LineReader::of_text(std::string text) {
  return LineReader(
      [text = std::move(text), done = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size(), done);
        done += count;
        return count;
      });
}

bool LineReader::next_is_too_long() {
  while (!ready() && text_.size() - start_ <= kLongestLine) read_more();
  return text_.size() - start_ > kLongestLine && text_.find('\n', start_) - start_ > kLongestLine;
}

std::optional<std::string_view> LineReader::next() {
  if (next_is_too_long()) refuse("line {} is {}", line_number_ + 1, long_line_fault());
  if (start_ == text_.size()) return std::nullopt;
  auto line = std::string_view(text_).substr(start_, text_.find('\n', start_) - start_);
  ++line_number_;
  start_ = std::min(start_ + line.size() + 1, text_.size());
  // Not only on the first line, since files get joined.
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  return line;
}

std::optional<LineReader::Line> LineReader::next_or_fault() {
  if (!next_is_too_long()) {
    const auto line = next();
    return line ? std::optional(Line{*line, ""}) : std::nullopt;
  }
  ++line_number_;
  for (std::size_t passed_over = 0; !ready(); read_more()) {
    passed_over += text_.size() - start_;
    start_ = text_.size();
    if (passed_over > kMostPassedOver) refuse("line {} is {}", line_number_, long_line_fault());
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
  bytes_.resize(kReadBytes);
  const std::size_t count = source_(bytes_);
  ended_ = count == 0;
  append_text(decoder_.decode({bytes_.data(), count}, ended_));
  const auto last_end = std::string_view(text_).substr(kept).rfind('\n');
  whole_end_ = last_end == std::string_view::npos ? 0 : kept + last_end + 1;
}

void LineReader::append_text(std::string_view text) {
  while (!text.empty()) {
    if (after_return_ && text[0] == '\n') text.remove_prefix(1);
    const std::size_t end = text.find('\r');
    after_return_ = end != std::string_view::npos;
    text_ += text.substr(0, end);
    if (!after_return_) return;
    text_ += '\n';
    text.remove_prefix(end + 1);
  }
}

}  // namespace teeko
