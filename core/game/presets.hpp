// The named variants. A variant is data: no code tests for its name.
#pragma once

#include <array>
#include <string_view>

namespace teeko {

struct Preset {
  std::string_view name;
  std::string_view about;
  std::string_view options;
  std::string_view nickname{};  ///< another name, which is refused if two presets have it
  bool has_drop_forms = false;
  bool in_all = true;  ///< one of the eight that `--all` stands for
};

/// The default comes first.
inline constexpr std::array kPresets{
    Preset{.name = "base",
           .about = "lines, squares and diamonds",
           .options = "--figures line,squares,diamonds"},
    Preset{.name = "junior",
           .about = "as base, with orthogonal steps only",
           .options = "--figures line,squares,diamonds --steps orthogonal"},
    Preset{.name = "avanzata",
           .about = "as base, but no drop may complete a figure",
           .options = "--figures line,squares,diamonds --drop-wins forbid",
           .nickname = "advanced"},
    Preset{.name = "rombo",
           .about = "lines, squares and the large diamond",
           .options = "--figures line,squares,diamond5"},
    Preset{
        .name = "senza-rombi", .about = "lines and squares", .options = "--figures line,squares"},
    Preset{.name = "torneo",
           .about = "lines and squares, scored 1 to 5, in a match to 20",
           .options =
               "--figures line,squares --points square4:1,square3:2,square2:3,line:4,square5:5"},
    Preset{.name = "scarne-standard",
           .about = "lines and 2x2 squares, as Scarne sold it",
           .options = "--figures line,square2",
           .nickname = "standard",
           .has_drop_forms = true},
    Preset{.name = "scarne-advanced",
           .about = "lines and squares, the same rules as senza-rombi",
           .options = "--figures line,squares",
           .nickname = "advanced",
           .has_drop_forms = true},
    Preset{.name = "hollow-diamond",
           .about = "lines, and small diamonds with an empty centre",
           .options = "--figures line,.x./xox/.x.",
           .nickname = "teeko2",
           .in_all = false},
    Preset{.name = "hollow-square",
           .about = "lines, and 3x3 squares with an empty centre",
           .options = "--figures line,x.x/.o./x.x",
           .nickname = "teeko2",
           .in_all = false},
};

/// One of Scarne's other orders of drops.
struct DropForm {
  std::string_view suffix;
  std::string_view drops;
  std::string_view about;
};

inline constexpr std::array kDropForms{
    DropForm{"-alternate", "aaaa", "the opponent picks every drop"},
    DropForm{"-one-move-standard", "saaa", "the owner picks the first drop only"},
    DropForm{"-two-move-standard", "ssaa", "the owner picks the first two drops"},
    DropForm{"-three-move-standard", "sssa", "the owner picks the first three drops"},
    DropForm{"-one-move-alternate", "asss", "the opponent picks the first drop only"},
    DropForm{"-two-move-alternate", "aass", "the opponent picks the first two drops"},
    DropForm{"-three-move-alternate", "aaas", "the opponent picks the first three drops"},
};

}  // namespace teeko
