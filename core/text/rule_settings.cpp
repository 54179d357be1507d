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
  void operator()(SidesField /*field*/) const {
    const auto side = [](std::string_view part) {
      return static_cast<int>(parse_integer(trim(part), kSmallestBoard, kLargestBoard, "a side"));
    };
    const std::string_view by = text.find("×") == std::string_view::npos ? "x" : "×";
    const auto end = text.find(by);
    const int files = side(text.substr(0, end));
    rules.board = {files,
                   end == std::string_view::npos ? files : side(text.substr(end + by.size())),
                   rules.board.pieces_each()};
  }
  void operator()(PiecesField /*field*/) const {
    const auto each =
        static_cast<int>(parse_integer(text, kFewestEach, kMostEach, "the count of pieces"));
    rules.board = {rules.board.files(), rules.board.ranks(), each};
    rules.drops.resize(each, rules.drops.back());
  }
  void operator()(Shapes Rules::*field) const { rules.*field = parse_figures(text, rules.board); }
  void operator()(Scores Rules::*field) const { rules.*field = parse_points(text); }
  void operator()(Steps Rules::*field) const { rules.*field = parse_steps(text, rules.board); }
  void operator()(std::string Rules::*drops) const {
    const int each = rules.board.pieces_each();
    if (std::ssize(text) != each || text.find_first_not_of("sa") != std::string_view::npos) {
      throw coded_error("bad_drops", "{} is not a letter s or a for each piece", excerpt(text))
          .between("", fmt::format(", such as {:a<{}}", 's', each));
    }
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
  Text operator()(SidesField /*field*/) const { return board_text(rules.board); }
  Text operator()(PiecesField /*field*/) const { return std::to_string(rules.board.pieces_each()); }
  Text operator()(Shapes Rules::*field) const { return format_figures(rules.*field, rules.board); }
  Text operator()(Scores Rules::* /*field*/) const { return format_points(rules); }
  Text operator()(Steps Rules::*field) const { return format_steps(rules.*field, rules.board); }
  Text operator()(std::string Rules::*drops) const { return rules.*drops; }
};

[[noreturn]] void refuse_rules(Board board, const Unplayable& why) {
  using Reason = Unplayable::Reason;
  if (why.reason == Reason::no_empty_cell)
    refuse_as("no_empty_cell", "--pieces-each: {} pieces leave no cell of a {}x{} board empty",
              board.all_pieces(), board.files(), board.ranks());
  if (why.reason == Reason::no_figure_fits)
    refuse_as("no_figure_fits",
              "no figure fits on a {}x{} board with {} pieces each; try --figures line3",
              board.files(), board.ranks(), board.pieces_each());
  if (why.reason == Reason::no_step_fits)
    refuse_as("no_step_fits", "--steps: nobody can move, as no step fits on a {}x{} board",
              board.files(), board.ranks());
  if (why.reason == Reason::no_centre)
    refuse_as("no_centre", "--centre forbid: a {}x{} board has no centre", board.files(),
              board.ranks());
  std::string cells;
  for (const Cell cell : why.pieces) cells += ' ' + board.name(cell);
  refuse_as("no_legal_drop",
            "--drop-wins forbid: a player on{} can be left with no legal drop, as every empty cell "
            "would complete a figure",
            cells);
}

}  // namespace

std::string board_text(Board board) {
  return board.is_square() ? std::to_string(board.files()) : board.size_text();
}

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
    if (trim(value).empty()) refuse_as("no_value", "--{} needs a value", name);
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

std::string rules_text(const Rules& rules) {
  // Tables had no line for the pieces while there were always four, and keep their bytes.
  return settings_text(
      changed_settings(table_settings(rules), {{"pieces-each", std::to_string(kUsualEach)}}));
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
