#include "core/game/rule_options.hpp"

#include <algorithm>
#include <array>

#include "core/game/figures.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

using Spelling = std::optional<std::string>;

constexpr std::string_view kStepChoices = "king|orthogonal|diagonal|knight";
constexpr std::string_view kBlockedChoices = "pass|loss|draw";
constexpr std::string_view kPermissionChoices = "allow|forbid";

/// An option whose choices spell the values of an enum, in order.
template <auto Member, const std::string_view& Choices>
constexpr RuleOption choice(std::string_view name, std::string_view meaning, Affects affects) {
  return {name,
          Choices,
          meaning,
          affects,
          [](Rules& rules, std::string_view value) {
            const auto choices = split(Choices, "|");
            const auto found = std::ranges::find(choices, value);
            if (found == choices.end()) refuse("{} is not one of {}", excerpt(value), Choices);
            using Enum = std::remove_reference_t<decltype(rules.*Member)>;
            rules.*Member = static_cast<Enum>(found - choices.begin());
          },
          [](const Rules& rules) {
            return Spelling(split(Choices, "|")[static_cast<std::size_t>(rules.*Member)]);
          }};
}

std::vector<const FigureKind*> known_kinds(std::string_view name) {
  const Board largest(kLargestBoard);
  auto kinds = figure_kinds_named(largest, {std::string(name)});
  if (!kinds.empty()) return kinds;
  std::vector<std::string> known;
  for (const FigureKind& kind : figure_kinds(largest)) {
    if (std::ranges::count(known, kind.family) == 0) known.push_back(kind.family);
    if (kind.name != kind.family) known.push_back(kind.name);
  }
  refuse("{} is not a figure; the figures are {}", excerpt(name), join(known, ", "));
}

void set_figures(Rules& rules, std::string_view value) {
  rules.figures.clear();
  for (const auto name : split(value, ", +")) {
    rules.figures.emplace_back(name);
    if (!figure_kinds_named(rules.board, {rules.figures.back()}).empty()) continue;
    known_kinds(name);
    refuse("{0} does not fit on a {1}x{1} board", name, rules.board.size());
  }
}

/// Names a whole family where all its sizes count, so that equal rules are spelled alike.
Spelling get_figures(const Rules& rules) {
  const auto kinds = figure_kinds_named(rules.board, rules.figures);
  std::vector<std::string> names;
  for (const FigureKind* kind : kinds) {
    const bool whole =
        std::ranges::count(kinds, kind->family, &FigureKind::family) ==
        std::ranges::count(figure_kinds(rules.board), kind->family, &FigureKind::family);
    const std::string& name = whole ? kind->family : kind->name;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return join(names, ",");
}

void set_points(Rules& rules, std::string_view value) {
  rules.points.clear();
  if (value == "none") return;
  for (const auto score : split(value, ", +")) {
    const auto parts = split(score, ":=");
    if (parts.size() != 2) refuse("{} is not a score such as line:4", excerpt(score));
    const auto points = static_cast<int>(parse_integer(parts[1], 1, kMostPoints, "a score"));
    for (const FigureKind* kind : known_kinds(parts[0])) rules.points[kind->name] = points;
  }
}

Spelling get_points(const Rules& rules) {
  if (!rules.scored()) return "none";
  std::vector<std::string> scores;
  for (const FigureKind* kind : figure_kinds_named(rules.board, rules.figures)) {
    scores.push_back(fmt::format("{}:{}", kind->name, rules.points_for(kind->name)));
  }
  return join(scores, ",");
}

void set_drops(Rules& rules, std::string_view value) {
  if (value.size() != kPiecesEach || value.find_first_not_of("sa") != std::string_view::npos) {
    refuse("{} is not four letters s or a, such as saaa", excerpt(value));
  }
  rules.drops = value;
}

template <int PliesInUnit>
void set_limit(Rules& rules, std::string_view value) {
  rules.limit_plies.reset();
  if (value == "none") return;
  rules.limit_plies =
      PliesInUnit * parse_integer(value, 0, kLongestClock / PliesInUnit, "a limit other than none");
}

bool odd_limit(const Rules& rules) { return rules.limit_plies.value_or(0) % 2 == 1; }

// The board comes first because the figures are checked against it.
constexpr std::array kRuleOptions{
    RuleOption{"board", "4|5|6|7|8", "the side of the board", Affects::movement,
               [](Rules& rules, std::string_view value) {
                 rules.board = Board(static_cast<int>(
                     parse_integer(value, kSmallestBoard, kLargestBoard, "the side")));
               },
               [](const Rules& rules) { return Spelling(std::to_string(rules.board.size())); }},
    RuleOption{"figures", "LIST",
               "what wins, from line, squares, square2..., diamonds, diamond3..., skew",
               Affects::scoring, set_figures, get_figures},
    RuleOption{"points", "LIST", "scores such as line:4,square2:3 (other figures score 1), or none",
               Affects::scoring, set_points, get_points},
    choice<&Rules::steps, kStepChoices>("steps", "how a piece moves", Affects::movement),
    choice<&Rules::blocked, kBlockedChoices>("blocked", "what a player with no step does",
                                             Affects::movement),
    choice<&Rules::drop_wins, kPermissionChoices>(
        "drop-wins", "whether a drop may complete a figure", Affects::placement),
    RuleOption{"drops", "SSSS", "who picks each side's four drops: s, the owner; a, the opponent",
               Affects::placement, set_drops,
               [](const Rules& rules) { return Spelling(rules.drops); }},
    choice<&Rules::centre, kPermissionChoices>(
        "centre", "whether the first drop may take the centre", Affects::placement),
    RuleOption{"limit", "MOVES", "moves for each side before the draw, or none", Affects::clock,
               set_limit<2>,
               [](const Rules& rules) -> Spelling {
                 if (odd_limit(rules)) return std::nullopt;
                 return rules.limit_plies ? std::to_string(*rules.limit_plies / 2) : "none";
               }},
    RuleOption{"limit-plies", "PLIES", "the same limit in plies", Affects::clock, set_limit<1>,
               [](const Rules& rules) -> Spelling {
                 if (!odd_limit(rules)) return std::nullopt;
                 return std::to_string(*rules.limit_plies);
               }},
};

void check_playable(const Rules& rules) {
  const int size = rules.board.size();
  if (figure_kinds_named(rules.board, rules.figures).empty()) {
    refuse("--figures: no figure fits on a {0}x{0} board", size);
  }
  if (rules.centre == Permission::forbid && !rules.board.centre()) {
    refuse("--centre forbid: a {0}x{0} board has no centre", size);
  }
}

}  // namespace

std::span<const RuleOption> rule_options() { return kRuleOptions; }

Rules with_settings(Rules rules, const Settings& settings) {
  int limits = 0;
  for (const auto& [name, value] : settings) {
    const auto* const option = std::ranges::find(kRuleOptions, name, &RuleOption::name);
    if (option == kRuleOptions.end()) refuse("{} is not a rule option", excerpt(name));
    if (trim(value).empty()) refuse("--{} needs a value", name);
    if (option->affects == Affects::clock && ++limits > 1) {
      refuse("give the limit once, as --limit or as --limit-plies");
    }
  }
  for (const RuleOption& option : kRuleOptions) {
    for (const auto& setting : settings) {
      if (setting.first != option.name) continue;
      at_place("--" + setting.first, [&] { option.set(rules, lower(trim(setting.second))); });
    }
  }
  check_playable(rules);
  return rules;
}

Settings settings_of(const Rules& rules, std::initializer_list<Affects> parts) {
  Settings settings;
  for (const RuleOption& option : kRuleOptions) {
    if (std::ranges::count(parts, option.affects) == 0) continue;
    if (auto value = option.get(rules)) settings.emplace_back(option.name, std::move(*value));
  }
  return settings;
}

Settings table_settings(const Rules& rules) {
  return settings_of(rules, {Affects::movement, Affects::scoring, Affects::placement});
}

Settings all_settings(const Rules& rules) {
  return settings_of(rules,
                     {Affects::movement, Affects::scoring, Affects::placement, Affects::clock});
}

Settings changed_settings(Settings settings, const Settings& usual) {
  std::erase_if(settings,
                [&](const auto& setting) { return std::ranges::count(usual, setting) > 0; });
  return settings;
}

}  // namespace teeko
