#include "core/notation/line_reader.hpp"

#include <memory>

#include "core/platform/file.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kReadBytes = 1 << 16;
constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

}  // namespace

LineReader LineReader::of_file(const std::filesystem::path& path) {
  std::error_code fault;
  if (path != "-" && !std::filesystem::exists(path, fault) && !fault) {
    refuse("there is no file {}", printable(path.string()));
  }
  if (std::filesystem::is_directory(path, fault))
    refuse("{} is a folder, not a file", printable(path.string()));
  return LineReader([file = std::make_shared<InputFile>(path)](std::span<char> buffer) {
    return file->read_some(buffer);
  });
}

LineReader LineReader::of_text(std::string text) {
  return LineReader(
      [text = std::move(text), done = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size(), done);
        done += count;
        return count;
      });
}

bool LineReader::ready() const { return ended_ || text_.find('\n', start_) != std::string::npos; }

std::optional<std::string_view> LineReader::next() {
  while (!ready() && text_.size() - start_ <= kLongestLine) read_more();
  if (start_ >= text_.size()) return std::nullopt;
  const std::size_t end = std::min(text_.find('\n', start_), text_.size());
  auto line = std::string_view(text_).substr(start_, end - start_);
  ++line_number_;
  if (line.size() > kLongestLine) {
    refuse("line {} is longer than the limit of {} bytes", line_number_, with_commas(kLongestLine));
  }
  start_ = std::min(end + 1, text_.size());
  // Not only on the first line, since files get joined.
  if (line.starts_with(kUtf8Mark)) line.remove_prefix(kUtf8Mark.size());
  return line;
}

std::string LineReader::rest(std::size_t most_bytes) {
  std::string text;
  while (const auto line = next()) {
    text.append(*line) += '\n';
    if (text.size() > most_bytes)
      refuse("the text is longer than the limit of {} bytes", with_commas(most_bytes));
  }
  return text;
}

void LineReader::read_more() {
  text_.erase(0, start_);
  start_ = 0;
  bytes_.resize(kReadBytes);
  const std::size_t count = source_(bytes_);
  ended_ = count == 0;
  append_text(decoder_.decode({bytes_.data(), count}, ended_));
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
