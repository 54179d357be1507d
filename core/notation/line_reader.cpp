#include "core/notation/line_reader.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <memory>

#include "core/platform/file.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kReadBytes = 1 << 18;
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
  const std::size_t kept = raw_.size();
  raw_.resize(kept + kReadBytes);
  const std::size_t count = source_(std::span(raw_).subspan(kept));
  raw_.resize(kept + count);
  ended_ = count == 0;

  if (encoding_ == Encoding::unknown) detect_encoding();
  if (encoding_ == Encoding::utf8) {
    append_text(raw_);
    raw_.clear();
  } else if (encoding_ != Encoding::unknown) {
    decode_utf16();
  }
}

// With no mark, UTF-16 shows itself by the zero byte of its first letter.
void LineReader::detect_encoding() {
  if (raw_.size() < 2) {
    if (ended_ || raw_ == "\n") encoding_ = Encoding::utf8;
  } else if (raw_.starts_with("\xff\xfe") || (raw_[0] != 0 && raw_[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (raw_.starts_with("\xfe\xff") || (raw_[0] == 0 && raw_[1] != 0)) {
    encoding_ = Encoding::utf16_big;
  } else {
    encoding_ = Encoding::utf8;
  }
}

void LineReader::decode_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(raw_[i]); };
  std::u16string units;
  for (std::size_t i = 0; i + 1 < raw_.size(); i += 2)
    units += static_cast<char16_t>(byte(i + high) << 8 | byte(i + 1 - high));
  const bool half_a_pair = !units.empty() && (units.back() & 0xfc00) == 0xd800;
  if (half_a_pair && !ended_) units.pop_back();
  raw_.erase(0, 2 * units.size());
  append_text(boost::locale::conv::utf_to_utf<char>(units));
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
