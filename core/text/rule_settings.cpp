#include "core/text/rule_settings.hpp"

#include <algorithm>

#include "core/game/playable.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/figure_text.hpp"
#include "core/text/step_text.hpp"

namespace teeko {
namespace {

struct FieldReader {
  Rules& rules;
  const RuleOption& option;
  std::string_view text;

  void operator()(ChoiceField field) const {
    const auto choices = split(option.values, "|");
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end())
      refuse_as("bad_choice", "{} is not one of {}", excerpt(text), option.values);
    field.set(rules, static_cast<int>(found - choices.begin()));
  }
  void operator()(LimitField field) const {
    rules.limit_plies.reset();
    if (text == "none") return;
    const int unit = field.plies_in_unit;
    rules.limit_plies =
        unit * parse_integer(text, 0, kLongestClock / unit, "a limit other than none");
  }
  void operator()(Board Rules::*field) const {
    rules.*field =
        Board(static_cast<int>(parse_integer(text, kSmallestBoard, kLargestBoard, "the side")));
  }
  void operator()(Shapes Rules::*field) const { rules.*field = parse_figures(text, rules.board); }
  void operator()(Scores Rules::*field) const { rules.*field = parse_points(text); }
  void operator()(Steps Rules::*field) const { rules.*field = parse_steps(text, rules.board); }
  void operator()(std::string Rules::*drops) const {
    if (text.size() != kPiecesEach || text.find_first_not_of("sa") != std::string_view::npos)
      refuse_as("bad_drops", "{} is not four letters s or a, such as saaa", excerpt(text));
    rules.*drops = text;
  }
};

struct FieldWriter {
  using Text = std::optional<std::string>;
  const Rules& rules;
  const RuleOption& option;

  Text operator()(ChoiceField field) const {
    return std::string(split(option.values, "|")[field.get(rules)]);
  }
  /// In moves if it can be, and else in plies.
  Text operator()(LimitField field) const {
    if (field.plies_in_unit != 2 - rules.limit_plies.value_or(0) % 2) return std::nullopt;
    return rules.limit_plies ? std::to_string(*rules.limit_plies / field.plies_in_unit) : "none";
  }
  Text operator()(Board Rules::*field) const { return std::to_string((rules.*field).size()); }
  Text operator()(Shapes Rules::*field) const { return format_figures(rules.*field, rules.board); }
  Text operator()(Scores Rules::* /*field*/) const { return format_points(rules); }
  Text operator()(Steps Rules::*field) const { return format_steps(rules.*field, rules.board); }
  Text operator()(std::string Rules::*drops) const { return rules.*drops; }
};

[[noreturn]] void refuse_rules(Board board, const Unplayable& why) {
  using Reason = Unplayable::Reason;
  if (why.reason == Reason::no_figure_fits)
    refuse_as("no_figure_fits", "--figures: no figure fits on a {0}x{0} board", board.size());
  if (why.reason == Reason::no_step_fits)
    refuse_as("no_step_fits", "--steps: nobody can move, as no step fits on a {0}x{0} board",
              board.size());
  if (why.reason == Reason::no_centre)
    refuse_as("no_centre", "--centre forbid: a {0}x{0} board has no centre", board.size());
  std::string cells;
  for (const Cell cell : why.pieces) cells += ' ' + board.name(cell);
  refuse_as("no_legal_drop",
            "--drop-wins forbid: a player on{} can be left with no legal drop, as every empty cell "
            "would complete a figure",
            cells);
}

}  // namespace

const RuleOption* rule_option_named(std::string_view name) {
  const auto option = std::ranges::find(kRuleOptions, name, &RuleOption::name);
  return option == kRuleOptions.end() ? nullptr : &*option;
}

void set_option(Rules& rules, const RuleOption& option, std::string_view value) {
  std::visit(FieldReader{rules, option, value}, option.field);
}

std::optional<std::string> option_text(const Rules& rules, const RuleOption& option) {
  return std::visit(FieldWriter{rules, option}, option.field);
}

Rules with_settings(Rules rules, const Settings& settings) {
  if (settings.empty()) return rules;
  int limits = 0;
  for (const auto& [name, value] : settings) {
    const RuleOption* const option = rule_option_named(name);
    if (option == nullptr) refuse_as("unknown_option", "{} is not a rule option", excerpt(name));
    if (trim(value).empty()) refuse("--{} needs a value", name);
    if (option->is_limit() && ++limits > 1)
      refuse_as("two_limits", "give the limit once, as --limit or as --limit-plies");
  }
  for (const RuleOption& option : kRuleOptions) {
    for (const auto& setting : settings) {
      if (setting.first != option.name) continue;
      const std::string value = lower(plain_punctuation(setting.second));
      try {
        set_option(rules, option, trim(value));
      } catch (InputError& error) {
        error.cause.option = option.name;
        throw error.between(fmt::format("--{}: ", option.name));
      }
    }
  }
  if (const auto why = why_unplayable(rules)) refuse_rules(rules.board, *why);
  return rules;
}

Settings all_settings(const Rules& rules) {
  Settings settings;
  for (const RuleOption& option : kRuleOptions) {
    if (auto value = option_text(rules, option))
      settings.emplace_back(option.name, std::move(*value));
  }
  return settings;
}

Settings table_settings(const Rules& rules) {
  Settings settings = all_settings(rules);
  std::erase_if(settings,
                [](const auto& setting) { return rule_option_named(setting.first)->is_limit(); });
  return settings;
}

std::string settings_text(const Settings& settings) {
  std::string text;
  for (const auto& [name, value] : settings) text += fmt::format("{}={}\n", name, value);
  return text;
}

Settings changed_settings(Settings settings, const Settings& usual) {
  std::erase_if(settings,
                [&](const auto& setting) { return std::ranges::count(usual, setting) > 0; });
  return settings;
}

}  // namespace teeko
