// Whole sets of rules, to and from text: a preset, and options on top of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/rule_settings.hpp"

namespace teeko {

/// A preset, or one of its drop forms.
struct Variant {
  std::string name;
  std::string_view about;
  Settings settings;
  std::string_view nickname;
  bool in_all = false;
  bool drop_form = false;
};

/// The named variants, the default first, and then their drop forms.
const std::vector<Variant>& variants();

/// The rules of the variants that `--all` stands for.
std::vector<Rules> named_rules();

/// The rules that `settings` ask for: those of its `variant`, or the default, with the rest on top.
/// The variant may bring options of its own, as in "base --limit 10".
Rules make_rules(Settings settings);

/// Whether `own` has a value for what `other` sets. The two options for the limit are one thing.
bool settles(const Settings& own, const Settings::value_type& other);

/// `own`, and those of `others` that set something else.
Settings with_defaults(const Settings& own, const Settings& others);

/// Reads rules as a command line gives them, such as "base --steps knight".
Settings parse_settings(std::string_view text);
Rules parse_rules(std::string_view text);

/// The text to parse, for an input that may name its rules twice. As in teeko's JSON, `rules` may
/// add options to `variant`. Refuses two that contradict each other.
std::string agreed_rules(const std::string& variant, const std::string& rules);

/// The variant's name and what differs from it, such as "base --steps knight".
std::string rules_label(const Rules& rules);

}  // namespace teeko
