// Named presets of the rule options. They are data, in data/variants.json.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/rule_options.hpp"

namespace teeko {

struct Variant {
  std::string name;
  std::string about;
  Settings settings;
  std::string mistaken_for;  ///< a name that people give to this variant and to another
  bool drop_form = false;    ///< one of Scarne's games with another order of drops
};

/// The named variants, the default first, and then their drop forms.
const std::vector<Variant>& variants();

/// The rules of each named variant, without the drop forms.
std::vector<Rules> named_rules();

/// The rules that `settings` ask for: those of its `variant`, or the default, with the rest on top.
Rules make_rules(Settings settings);

/// Reads rules as a command line gives them, such as "base --steps knight".
Rules parse_rules(std::string_view text);

/// The variant's name and what differs from it, such as "base --steps knight".
std::string rules_label(const Rules& rules);

}  // namespace teeko
