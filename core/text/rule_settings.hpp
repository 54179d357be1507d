// The values of the rule options, to and from text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/rule_options.hpp"

namespace teeko {

/// Options as (name, value), with no dashes in front of the names.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// As `--board` takes it: "5" or "5x6".
std::string board_text(Board board);

/// Null if there is none of that name.
const RuleOption* rule_option_named(std::string_view name);

/// Sets one option, with no check of the whole. `value` is in lower case.
void set_option(Rules& rules, const RuleOption& option, std::string_view value);

/// The one spelling of the option's value, or nothing if another option says it better.
std::optional<std::string> option_text(const Rules& rules, const RuleOption& option);

/// `rules` with `settings` changed. Refuses unknown options and rules that make no game.
Rules with_settings(Rules rules, const Settings& settings);

Settings all_settings(const Rules& rules);

/// Everything that a table depends on, which is all but the limit.
Settings table_settings(const Rules& rules);

/// A line "name=value" for each.
std::string settings_text(const Settings& settings);

/// The rules as the header of their table holds them.
std::string rules_text(const Rules& rules);

/// Those of `settings` that `usual` does not have.
Settings changed_settings(Settings settings, const Settings& usual);

}  // namespace teeko
