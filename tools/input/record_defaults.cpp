#include "tools/input/record_defaults.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"

namespace teeko {

std::optional<std::string> size_in_tag(const GameRecord& record) {
  const std::string value = lower(record.tag("Board").value_or(""));
  const auto is_side = [](std::string_view text, int least) {
    return to_integer(text) >= least && to_integer(text) <= kLargestBoard;
  };
  // A tournament's boards are numbered too. Releases that knew only squares from 4x4 on kept any
  // other value as a remark, so in what teeko wrote it is one still.
  constexpr int kLeastBareSide = 4;
  const auto sides = fields_of(value, 'x');
  const bool square = sides.front() == sides.back() && is_side(sides.front(), kLeastBareSide);
  const bool any = sides.size() == 2 && is_side(sides[0], kSmallestBoard) &&
                   is_side(sides[1], kSmallestBoard) && !record.tag("TeekoFormat");
  return (square && sides.size() <= 2) || any ? std::optional(value) : std::nullopt;
}

// What teeko itself wrote is read as it was written, whatever the options say.
Notation RecordDefaults::notation_for(const GameRecord& record, const Notes& note) const {
  const auto stamp = record.tag("TeekoFormat");
  const auto version = stamp ? parse_integer(*stamp, 1, 1'000'000, "TeekoFormat") : 0;
  if (version > kRecordVersion)
    refuse_as("newer_record",
              "the game is in format {}, newer than this teeko reads; upgrade teeko", version);
  Notation notation = stamp ? Notation{} : notation_;
  const auto tag = record.tag("Notation");
  if (!tag || version == 1) return notation;
  const auto is_near = [&](CellNames names) {
    return edit_distance(lower(cut_short(*tag, 20)), name(names)) <= 2;
  };
  if (stamp || std::ranges::any_of(kAllCellNames, is_near)) {
    notation.cells = cell_names_called(*tag);
  } else {
    note(fmt::format("not used: the tag Notation, as {} is not one of {}", excerpt(*tag),
                     kNotationChoices));
  }
  return notation;
}

std::shared_ptr<const Game> RecordDefaults::game_for(const GameRecord& record, const Notes& note) {
  std::string variant = record.tag("Variant").value_or("");
  const std::string named = record.tag("Rules").value_or("");
  if (!record.tag("TeekoFormat") || variant.empty()) {
    variant = agreed_rules(variant, named);
  } else if (!named.empty() && named != variant) {
    note("not used: the tag Rules, since teeko wrote the game under its tag Variant");
  }
  Settings settings;
  for (const RuleOption& option : kRuleOptions) {
    if (option.name == "pieces-each" && record.tag("TeekoFormat")) continue;  // as for the board
    if (const auto value = option.name == "board" ? size_in_tag(record) : record.tag(option.name))
      settings.emplace_back(option.name, *value);
  }
  if (variant.empty() && settings.empty()) return usual_;
  if (const std::string text = variant + '\n' + settings_text(settings); text != last_text_) {
    last_ = std::make_shared<const Game>(
        with_settings(variant.empty() ? rules() : parse_rules(variant), settings));
    last_text_ = text;
  }
  return last_;
}

}  // namespace teeko
