// The part of text.hpp that knows UTF-8.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <iterator>
#include <span>

#include "core/support/text.hpp"

namespace teeko {

std::string plain_punctuation(std::string_view text, bool keep_places) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 27> kTyped{
      {{"\ufeff", ""},    {"\u200b", ""},  {"\u00a0", " "},  {"\u202f", " "},  {"\u3000", " "},
       {"\u2010", "-"},   {"\u2011", "-"}, {"\u2013", "-"},  {"\u2212", "-"},  {"\u2014", "--"},
       {"\u2026", "..."}, {"\u00b7", "."}, {"\u2018", "'"},  {"\u2019", "'"},  {"\u201c", "\""},
       {"\u201d", "\""},  {"\u2500", "-"}, {"\u2501", "-"},  {"\u2550", "-"},  {"\u2502", "|"},
       {"\u2503", "|"},   {"\u2551", "|"}, {"\u2192", "->"}, {"\u21d2", "->"}, {"\u2794", "->"},
       {"\u27a1", "->"},  {"\u27f6", "->"}}};
  std::string result;
  result.reserve(text.size());
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  while (!text.empty()) {
    const auto plain = text.substr(0, std::ranges::find_if_not(text, is_ascii) - text.begin());
    result += plain;
    text.remove_prefix(plain.size());
    if (text.empty()) break;
    const auto letter = letter_at(text, 0);
    const std::span known = kTyped;
    const auto typed =
        std::ranges::find(known, letter, [](const auto& pair) { return pair.first; });
    const bool box_corner = letter.size() == 3 && letter >= "\u2500" && letter <= "\u257f";
    const std::size_t end = result.size() + letter.size();
    result += typed != known.end() ? typed->second : box_corner ? "+" : letter;
    if (keep_places) result.resize(end, ' ');
    text.remove_prefix(letter.size());
  }
  return result;
}

std::string printable(std::string_view text) {
  using Utf8 = boost::locale::utf::utf_traits<char>;
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  std::string result;
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    const char* const start = next;
    auto point = Utf8::decode(next, end);
    if (point == boost::locale::utf::illegal || point == boost::locale::utf::incomplete) {
      point = 0xfffd;
      next = start + 1;
    }
    const bool control =
        point < 0x20 || (point >= 0x7f && point < 0xa0) || point == 0xfffe || point == 0xffff;
    Utf8::encode(control ? ' ' : point, std::back_inserter(result));
  }
  return result;
}

std::string_view letter_at(std::string_view text, std::size_t place) {
  std::size_t end = place + 1;
  while (end < text.size() && boost::locale::utf::utf_traits<char>::is_trail(text[end])) ++end;
  return text.substr(place, end - place);
}

std::string_view cut_short(std::string_view text, std::size_t bytes) {
  return text.size() <= bytes
             ? text
             : text.substr(0, bytes - 1 + letter_at(text, bytes - 1).substr(0, 4).size());
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  const auto start = cut_short(text, kLongest);
  return fmt::format("'{}{}'", printable(start), start.size() < text.size() ? "..." : "");
}

}  // namespace teeko
