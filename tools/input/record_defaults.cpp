#include "tools/input/record_defaults.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"

namespace teeko {

namespace {

/// As `Drop-Wins` or `DropWins`.
std::optional<std::string> tag_for(const GameRecord& record, std::string_view option) {
  const auto tag = record.tag(option);
  std::string joined(option);
  std::erase(joined, '-');
  return tag ? tag : record.tag(joined);
}

/// A tournament's boards are numbered too, so a bare number is a side only from 4 to 8.
bool is_size(const std::string& value) {
  if (const auto side = to_integer(value)) return *side >= 4 && *side <= kLargestBoard;
  const auto sides = split(value, "xX× ");
  return sides.size() == 2 && to_integer(sides[0]) && to_integer(sides[1]) &&
         value.find_first_of("xX×") != std::string::npos;
}

/// Releases that knew only four pieces on squares from 4x4 on kept other tags as remarks, so in
/// what teeko wrote they are remarks still.
bool is_remark(const GameRecord& record, std::string_view option, const std::string& value) {
  if (!record.tag("TeekoFormat")) return false;
  if (option != "board") return option == "pieces-each" || !record.tag(option);
  const std::string text = lower(value);
  const auto sides = fields_of(text, 'x');
  return sides.size() > 2 || sides.front() != sides.back() || !is_size(std::string(sides.front()));
}

}  // namespace

bool has_size_tag(const GameRecord& record) {
  const auto value = record.tag("Board");
  return value && is_size(*value) && !is_remark(record, "board", *value);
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
    note(coded_note("unused_notation", "not used: the tag Notation, as {} is not one of {}",
                    excerpt(*tag), kNotationChoices));
  }
  return notation;
}

std::shared_ptr<const Game> RecordDefaults::game_for(const GameRecord& record, const Notes& note) {
  std::string variant = record.tag("Variant").value_or("");
  const std::string named = record.tag("Rules").value_or("");
  if (!record.tag("TeekoFormat") || variant.empty()) {
    variant = agreed_rules(variant, named);
  } else if (!named.empty() && named != variant) {
    note(coded_note("unused_tag",
                    "not used: the tag {}, since teeko wrote the game under its tag Variant",
                    "Rules"));
  }
  Settings settings;
  for (const RuleOption& option : kRuleOptions) {
    const auto value = tag_for(record, option.name);
    if (!value || (option.name == "board" && !is_size(*value))) continue;
    if (is_remark(record, option.name, *value)) {
      note(
          coded_note("unused_tag",
                     "not used: the tag for --{}, since teeko wrote the game under its tag Variant",
                     option.name));
    } else {
      settings.emplace_back(option.name, *value);
    }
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
