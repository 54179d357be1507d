// Whole sets of rules, to and from text: a preset, and options on top of it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/notation/rule_settings.hpp"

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
Rules make_rules(Settings settings);

/// Reads rules as a command line gives them, such as "base --steps knight".
Rules parse_rules(std::string_view text);

/// The variant's name and what differs from it, such as "base --steps knight".
std::string rules_label(const Rules& rules);

/// A game and its names. They take a while to make, so those who ask often share one.
class NamedGame : public Game {
 public:
  explicit NamedGame(const Rules& rules)
      : Game(rules), label_(rules_label(rules)), table_key_(rules_text(rules)) {}

  const std::string& label() const { return label_; }

  /// Equal for games with the same table.
  const std::string& table_key() const { return table_key_; }

 private:
  std::string label_;
  std::string table_key_;
};

using SharedGame = std::shared_ptr<const NamedGame>;

inline SharedGame share_game(const Rules& rules) {
  return std::make_shared<const NamedGame>(rules);
}

}  // namespace teeko
