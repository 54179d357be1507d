#include "core/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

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

std::string listed(std::vector<std::string> items, std::string_view last_link) {
  std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : join(items, ", ").append(last_link) + last;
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

}  // namespace teeko
