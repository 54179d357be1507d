#include "tools/input/match_tags.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {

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
      refuse_as("bad_human", "the tag Human must be black or white");
    person = lower(*side) == "black" ? Side::black : Side::white;
  }
  if (const auto text = record.tag("MatchTo"))
    target = parse_integer(*text, 1, kMostMatchPoints, "the tag MatchTo");
  if (const auto text = record.tag("MatchScore"))
    points = at_place("the tag MatchScore", [&] { return parse_score(*text); });
}

bool add_match_tags(GameRecord& record, const MatchScore& score) {
  if (record.tag("MatchTo") || record.tag("MatchScore")) return false;
  const std::size_t first = lower(record.tag("Human").value_or("")) == "white" ? 1 : 0;
  record.set_tag("MatchTo", std::to_string(score.target));
  record.set_tag("MatchScore", fmt::format("{}-{}", score.points[first], score.points[1 - first]));
  return true;
}

std::optional<MatchScore> match_of(const GameRecord& record) {
  if (!record.rules.scored() || !(record.tag("MatchTo") || record.tag("MatchScore")))
    return std::nullopt;
  const MatchTags tags(record);
  const MatchScore score{tags.points.value_or(std::array{0, 0}),
                         tags.person == Side::white ? 1U : 0U,
                         tags.target.value_or(kUsualMatchPoints)};
  score.require_open();
  return score;
}

Note unused_match_tags(std::string_view what, const InputError& error) {
  Note note = coded_note("unused_match_tags", "{}, because ", what);
  note.text += error.what();
  note.because = error.cause;
  return note;
}

}  // namespace teeko
