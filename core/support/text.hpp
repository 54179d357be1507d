// Small string helpers. Text is UTF-8; case and white space mean their ASCII forms.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace teeko {

inline constexpr std::int64_t kLargestInteger = std::numeric_limits<std::int64_t>::max();
inline constexpr std::string_view kSpaces = " \t\r\n";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string lower(std::string_view text);
std::string_view trim(std::string_view text, std::string_view junk = kSpaces);

/// The trimmed, non-empty pieces between any of `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = kSpaces);

/// The pieces between separators as they are, empty ones too.
std::vector<std::string_view> fields_of(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// "a", "a or b", "a, b or c". There must be an item.
std::string listed(std::vector<std::string> items, std::string_view last_link);

/// How many bytes must be added, dropped, changed or swapped with the next to make one of the
/// other.
std::size_t edit_distance(std::string_view one, std::string_view other);

std::optional<std::int64_t> to_integer(std::string_view text);
std::optional<double> to_fraction(std::string_view text);

/// Refuses anything but a whole number in [least, most]. `what` names it in the message.
std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most,
                           std::string_view what);

/// Reads "7", "5-15", "5-" or "-15" as a range within [least, most].
std::pair<int, int> parse_range(std::string_view text, int least, int most, std::string_view what);

/// Undoes what word processors do to typed text: dashes, arrows, ellipses, curly quotes, odd
/// spaces. Lines that draw boxes become -, | and +. With `keep_places`, spaces make up for the
/// bytes that go.
std::string plain_punctuation(std::string_view text, bool keep_places = false);

/// Valid UTF-8 with no control characters, so that it is safe on a terminal and in JSON.
std::string printable(std::string_view text);

/// The whole character that starts at `place`.
std::string_view letter_at(std::string_view text, std::size_t place);

/// About the first `bytes`, with no character cut.
std::string_view cut_short(std::string_view text, std::size_t bytes);

/// Users' text for a message: printable, cut short and in quotes.
std::string excerpt(std::string_view text);

std::string with_commas(std::uint64_t number);

/// Such as "1 point" or "2 points". `many` is the plural, if it takes more than an s.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = "");

std::string human_bytes(std::uint64_t bytes);
std::string human_seconds(double seconds);

/// Such as "[#####               ]  25%".
std::string progress_bar(int done, int all);

}  // namespace teeko
