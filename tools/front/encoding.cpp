#include "tools/front/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostLinesNamed = 10;

struct ByteOrderMark {
  std::string_view bytes;
  const char* encoding;
};

/// One that starts with another comes before it.
constexpr ByteOrderMark kByteOrderMarks[]{{{"\xff\xfe\0\0", 4}, "UTF-32LE"},
                                          {{"\0\0\xfe\xff", 4}, "UTF-32BE"},
                                          {"\xff\xfe", "UTF-16LE"},
                                          {"\xfe\xff", "UTF-16BE"},
                                          {"\xef\xbb\xbf", "UTF-8"}};

std::shared_ptr<void> open_converter(const std::string& from, const std::string& to) {
  // To iconv an empty name is the locale's, and a slash starts options that drop bytes.
  const bool plain = !from.empty() && from.find('/') == std::string::npos;
  iconv_t converter = plain ? iconv_open(to.c_str(), from.c_str()) : nullptr;
  if (!plain || reinterpret_cast<std::intptr_t>(converter) == -1) {
    refuse("{} is not an encoding such as windows-1252 or utf-16le; iconv -l lists them",
           excerpt(from));
  }
  return {converter, [](void* open) { iconv_close(static_cast<iconv_t>(open)); }};
}

/// Moves the front of `bytes` onto `text`, and returns the `errno` at which it stopped, or 0. With
/// no bytes, it gives up any letter that the converter holds.
int convert(const std::shared_ptr<void>& converter, std::string_view& bytes, std::string& text) {
  std::array<char, 1 << 16> buffer;  // NOLINT(*-member-init): filled next
  while (true) {
    char* from = const_cast<char*>(bytes.data());  // iconv only reads them
    char* to = buffer.data();
    std::size_t left = bytes.size();
    std::size_t room = buffer.size();
    const std::size_t result = iconv(static_cast<iconv_t>(converter.get()),
                                     bytes.empty() ? nullptr : &from, &left, &to, &room);
    const int fault = result == static_cast<std::size_t>(-1) ? errno : 0;
    bytes.remove_prefix(bytes.size() - left);
    text.append(buffer.data(), to);
    if (fault != E2BIG) return fault;
  }
}

}  // namespace

Decoder::Decoder(const std::optional<std::string>& encoding, Notes damage)
    : damage_(std::move(damage)) {
  use(encoding.value_or("UTF-8"));
}

void Decoder::use(const std::string& encoding) {
  converter_ = open_converter(encoding, "UTF-8");
  encoding_ = encoding;
}

std::string Decoder::decode(std::string_view bytes, bool last) {
  held_back_ += bytes;
  for (const auto& [mark, encoding] : kByteOrderMarks) {
    if (!started_ && !last && held_back_.size() < mark.size() && mark.starts_with(held_back_))
      return "";
    if (!started_ && held_back_.starts_with(mark)) {
      use(encoding);
      break;
    }
  }
  started_ = true;
  std::string text;
  std::string_view rest = held_back_;
  while (!rest.empty()) {
    const std::size_t before = text.size();
    const int fault = convert(converter_, rest, text);
    count_lines(std::string_view(text).substr(before));
    if (fault == 0 || (fault == EINVAL && !last)) break;
    if (unit_ == 0) unit_ = std::max<std::size_t>(encode("aa").size() - encode("a").size(), 1);
    rest.remove_prefix(std::min(unit_, rest.size()));
    text += "\ufffd";
    line_ += std::exchange(returns_, 0);
    report_damage();
  }
  if (last) convert(converter_, rest, text);
  held_back_.erase(0, held_back_.size() - rest.size());
  return text;
}

void Decoder::count_lines(std::string_view text) {
  // Other threads wait for this one, and a plain count is several times as quick.
  if (returns_ == 0 && text.find('\r') == std::string_view::npos &&
      text.find('\0') == std::string_view::npos) {
    line_ += std::ranges::count(text, '\n');
    return;
  }
  for (const char c : text) {
    if (c != '\r') line_ += c == '\n' ? 1 : returns_;
    returns_ = c == '\r' ? returns_ + 1 : 0;
    if (c == '\0') report_damage();  // UTF-16 with no mark is full of them
  }
}

void Decoder::report_damage() {
  if (std::exchange(damaged_line_, line_) == line_ || ++damaged_lines_ > kMostLinesNamed) return;
  damage_(coded_note(
      "not_text",
      "line {} has bytes that are not {} text; name the encoding, as in --encoding windows-1252{}",
      line_, printable(encoding_),
      damaged_lines_ == kMostLinesNamed ? " (further lines are not named)" : ""));
}

std::string Decoder::encode(std::string_view text) const {
  std::string bytes;
  convert(open_converter("UTF-8", encoding_), text, bytes);
  return bytes;
}

void refuse_damage(std::string_view message) {
  refuse("{}. They would be written back damaged", message);
}

}  // namespace teeko
