// The rules as named options. The command line, the server, presets, claims and table headers all
// go through this one list, so a new option is one entry here and its effect in the game.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/rules.hpp"

namespace teeko {

/// The first part of the work that an option changes.
enum class Affects { movement, scoring, placement, clock };

struct RuleOption {
  std::string_view name;
  std::string_view values;  ///< the choices with `|` between them, or a placeholder in capitals
  std::string_view meaning;
  Affects affects;
  void (*set)(Rules&, std::string_view value);
  /// The one spelling of the current value, or nothing if another option says it better.
  std::optional<std::string> (*get)(const Rules&);
};

/// Options as (name, value), with no dashes in front of the names.
using Settings = std::vector<std::pair<std::string, std::string>>;

std::span<const RuleOption> rule_options();

/// `rules` with `settings` changed. Refuses unknown options and rules that make no game.
Rules with_settings(Rules rules, const Settings& settings);

/// The options of `rules` that affect any of `parts`.
Settings settings_of(const Rules& rules, std::initializer_list<Affects> parts);

/// Everything that a table depends on, which is all but the limit.
Settings table_settings(const Rules& rules);
Settings all_settings(const Rules& rules);

/// Those of `settings` that `usual` does not have.
Settings changed_settings(Settings settings, const Settings& usual);

}  // namespace teeko
