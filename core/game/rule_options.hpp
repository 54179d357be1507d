// The fields of Rules as named options. Flags, help, the API, the page, presets, records, claims
// and table headers are all made from this list; core/text spells a value by its type.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>
#include <variant>

#include "core/game/rules.hpp"

namespace teeko {

/// An enum, whose values are spelled by the option's choices in their order.
struct ChoiceField {
  int (*get)(const Rules&);
  void (*set)(Rules&, int);

  template <auto Member>
  static constexpr ChoiceField of() {
    return {[](const Rules& rules) { return static_cast<int>(rules.*Member); },
            [](Rules& rules, int choice) {
              rules.*Member = static_cast<std::remove_cvref_t<decltype(rules.*Member)>>(choice);
            }};
  }
};

/// `Rules::limit_plies`, in some unit.
struct LimitField {
  int plies_in_unit;
};

/// The two parts of `Rules::board`.
struct SidesField {};
struct PiecesField {};

struct RuleOption {
  std::string_view name;
  std::string_view values;  ///< the choices with `|` between them, or a placeholder in capitals
  std::string_view meaning;
  std::variant<ChoiceField, LimitField, SidesField, PiecesField, Shapes Rules::*, Scores Rules::*,
               Steps Rules::*, std::string Rules::*>
      field;

  /// One table serves every limit.
  constexpr bool is_limit() const { return std::holds_alternative<LimitField>(field); }

  /// Whether `values` are only some of those that it takes.
  constexpr bool takes_others() const {
    return std::holds_alternative<Steps Rules::*>(field) ||
           std::holds_alternative<SidesField>(field);
  }
};

/// The board and the pieces come first, because the others are checked against it. The default of a
/// new option must mean the game without it, or stored tables would change their names.
inline constexpr std::array kRuleOptions{
    RuleOption{"board", "3|4|5|6|7|8", "the side of the board; also files by ranks, such as 5x6",
               SidesField{}},
    RuleOption{"pieces-each", "3|4|5", "how many pieces each side has", PiecesField{}},
    RuleOption{"figures", "LIST",
               "what wins: line, line3, line5, squares, square2..., diamonds, diamond3..., skew, "
               "or pictures "
               "such as xxx/.x. and .x./xox/.x.",
               &Rules::figures},
    RuleOption{"points", "LIST", "scores such as line:4,square2:3 (other figures score 1), or none",
               &Rules::points},
    RuleOption{"steps", "king|orthogonal|diagonal|knight",
               "how a piece moves; also a leap such as 0:2, or several joined by +", &Rules::steps},
    RuleOption{"blocked", "pass|loss|draw", "what a player with no step does",
               ChoiceField::of<&Rules::blocked>()},
    RuleOption{"drop-wins", "allow|forbid", "whether a drop may complete a figure",
               ChoiceField::of<&Rules::drop_wins>()},
    RuleOption{"drops", "SSSS", "who picks each of a side's drops: s, the owner; a, the opponent",
               &Rules::drops},
    RuleOption{"centre", "allow|forbid", "whether the first drop may take the centre",
               ChoiceField::of<&Rules::centre>()},
    RuleOption{"limit", "MOVES", "moves for each side before the draw, or none", LimitField{2}},
    RuleOption{"limit-plies", "PLIES", "the same limit in plies", LimitField{1}},
};

}  // namespace teeko
