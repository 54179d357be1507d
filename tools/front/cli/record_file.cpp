#include "tools/front/cli/record_file.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/front/cli/text_file.hpp"
#include "tools/input/game_reader.hpp"

namespace teeko {
namespace {

std::string whole_file(const std::filesystem::path& path) {
  const auto next_bytes = bytes_of_file(path);
  std::string bytes;
  for (std::string more = next_bytes(); !more.empty(); more = next_bytes()) {
    bytes += more;
    if (bytes.size() > RecordFile::kLargest)
      refuse("a saved match is at most {} bytes", with_commas(RecordFile::kLargest));
  }
  return bytes;
}

std::size_t offset_of(std::string_view text, TextPlace place) {
  std::size_t offset = 0;
  for (std::size_t line = 1; line < place.line; ++line) {
    offset = text.find_first_of("\r\n", offset);
    if (offset == std::string_view::npos) return text.size();
    const std::size_t feed = text.find_first_not_of('\r', offset);
    offset = (feed < text.size() && text[feed] == '\n' ? feed : offset) + 1;
  }
  return offset + (text.substr(offset).starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0) +
         place.column;
}

}  // namespace

ReadGame RecordFile::load(const std::filesystem::path& path, const Rules& rules,
                          Notation notation) {
  const std::string bytes = whole_file(path);
  const std::string text = decoder_.decode(bytes);
  if (decoder_.encode(text) != bytes)
    refuse("the file could not be saved unchanged in this encoding; convert it to UTF-8 first");
  GameReader games(LineReader::of_text(text), rules, notation);
  std::optional<ReadGame> last;
  while (auto game = games.next()) last = std::move(game);
  if (!last) games.refuse_as_empty("the file");

  const std::size_t end = text.find_first_not_of("\r\n", offset_of(text, {last->last_line + 1, 0}));
  before_ = text.substr(0, offset_of(text, last->begin));
  after_ = text.substr(std::min(end, text.size()));
  if (text.find("\r\n") != std::string::npos) line_end_ = "\r\n";
  shares_line_ = last->begin.column > 0;
  return std::move(*last);
}

std::string RecordFile::bytes_with(std::string_view games) const {
  std::string text = shares_line_ ? line_end_ : "";
  for (const char c : games) c == '\n' ? text += line_end_ : text += c;
  return decoder_.encode(before_ + text + after_);
}

}  // namespace teeko
