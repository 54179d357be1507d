// The part of text.hpp that reads numbers.
#include <charconv>
#include <sstream>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {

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

}  // namespace teeko
