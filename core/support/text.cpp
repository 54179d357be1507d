#include "core/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <iterator>
#include <numeric>
#include <span>
#include <sstream>

#include "core/support/error.hpp"

namespace teeko {
namespace {

/// For a handful of characters this beats the call of memchr that find() makes.
bool is_one_of(std::string_view few, char c) { return std::ranges::find(few, c) != few.end(); }

}  // namespace

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::string_view trim(std::string_view text, std::string_view junk) {
  while (!text.empty() && is_one_of(junk, text.front())) text.remove_prefix(1);
  while (!text.empty() && is_one_of(junk, text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  const auto separates = [&](char c) { return is_one_of(separators, c); };
  std::vector<std::string_view> pieces;
  pieces.reserve(8);
  while (!text.empty()) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(text, separates) - text.begin());
    if (const auto piece = trim(text.substr(0, length)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return pieces;
}

std::vector<std::string_view> fields_of(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= text.size(); start += fields.back().size() + 1)
    fields.push_back(text.substr(start, text.find(separator, start) - start));
  return fields;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  // Of the last three prefixes of `one`, to each prefix of `other`.
  std::array<std::vector<std::size_t>, 3> rows;
  rows.fill(std::vector<std::size_t>(other.size() + 1));
  auto& [row, above, two_above] = rows;
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < one.size(); ++i) {
    std::rotate(rows.begin(), rows.begin() + 2, rows.end());
    row[0] = i + 1;
    for (std::size_t j = 0; j < other.size(); ++j) {
      row[j + 1] =
          std::min({row[j] + 1, above[j + 1] + 1, above[j] + (one[i] == other[j] ? 0 : 1)});
      if (i > 0 && j > 0 && one[i] == other[j - 1] && one[i - 1] == other[j])
        row[j + 1] = std::min(row[j + 1], two_above[j - 1] + 1);
    }
  }
  return row.back();
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  std::int64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, number);
  if (fault != std::errc{} || stop != end) return std::nullopt;
  return number;
}

// Before version 20, libc++ has no from_chars for fractions.
std::optional<double> to_fraction(std::string_view text) {
  std::istringstream digits{std::string(text)};
  digits.imbue(std::locale::classic());
  double number = 0;
  return digits >> number && digits.eof() ? std::optional(number) : std::nullopt;
}

std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most,
                           std::string_view what) {
  const auto number = to_integer(trim(text));
  if (!number || *number < least || *number > most) {
    refuse_as("bad_number", "{} must be a whole number from {} to {}, not {}", what, least, most,
              excerpt(text));
  }
  return *number;
}

std::pair<int, int> parse_range(std::string_view text, int least, int most, std::string_view what) {
  const std::string range = plain_punctuation(text);
  const auto dash = range.find('-');
  const auto end = [&](const std::string& part, int otherwise) {
    const bool left_open = dash != std::string::npos && trim(part).empty();
    return left_open ? otherwise : static_cast<int>(parse_integer(part, least, most, what));
  };
  const int first = end(range.substr(0, dash), least);
  const int last = dash == std::string::npos ? first : end(range.substr(dash + 1), most);
  if (first > last) refuse("{}: the range {} runs backward", what, excerpt(text));
  return {first, last};
}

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

std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string human_bytes(std::uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size >= 1e9) return fmt::format("{:.1f} GB", size / 1e9);
  if (size >= 1e6) return fmt::format("{:.{}f} MB", size / 1e6, size < 1e7 ? 2 : 0);
  return fmt::format("{:.0f} kB", size / 1e3);
}

std::string progress_bar(int done, int all) {
  constexpr int kWidth = 20;
  return fmt::format("[{:<{}}] {:3}%", std::string(kWidth * done / all, '#'), kWidth,
                     100 * done / all);
}

std::string human_seconds(double seconds) {
  if (seconds >= 7200) return fmt::format("{:.1f} h", seconds / 3600);
  if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 0);
}

}  // namespace teeko
