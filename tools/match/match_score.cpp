#include "tools/match/match_score.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {

std::optional<std::size_t> MatchScore::winner() const {
  if (std::max(points[0], points[1]) < target) return std::nullopt;
  return points[0] >= target ? 0 : 1;
}

MatchScore MatchScore::after_game(int black_points) const {
  MatchScore next = *this;
  next.points[player(black_points > 0 ? Side::black : Side::white)] += std::abs(black_points);
  next.black = 1 - black;
  return next;
}

void MatchScore::require_open() const {
  if (winner())
    refuse_as("match_over", "at {}-{} a match to {} is over", points[0], points[1], target);
}

std::array<int, 2> parse_score(std::string_view text) {
  const std::string plain = plain_punctuation(text);
  const auto parts = split(plain, "-:,/ ");
  if (parts.size() != 2 || trim(plain).starts_with('-') || std::ranges::count(plain, '-') > 1) {
    refuse_as("bad_score", "{} is not a score such as 12-7", excerpt(text));
  }
  const auto points = [](std::string_view part) {
    return static_cast<int>(parse_integer(part, 0, kMostMatchPoints + kMostPoints, "a score"));
  };
  return {points(parts[0]), points(parts[1])};
}

MatchTags::MatchTags(const GameRecord& record) {
  if (const auto side = record.tag("Human")) {
    if (lower(*side) != "black" && lower(*side) != "white")
      refuse("the tag Human must be black or white");
    person = lower(*side) == "black" ? Side::black : Side::white;
  }
  if (const auto text = record.tag("MatchTo"))
    target = parse_integer(*text, 1, kMostMatchPoints, "the tag MatchTo");
  if (const auto text = record.tag("MatchScore"))
    points = at_place("the tag MatchScore", [&] { return parse_score(*text); });
}

}  // namespace teeko
