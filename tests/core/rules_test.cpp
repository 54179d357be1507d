#include <set>

#include "core/game/parse_move.hpp"
#include "core/game/symmetry.hpp"
#include "tests/support.hpp"

namespace teeko::test {

TEST_CASE("each kind of figure has its published count") {
  const std::map<std::string, std::size_t> counts{
      {"--figures line", 28},
      {"--figures square2", 16},
      {"--figures square3", 9},
      {"--figures square4", 4},
      {"--figures square5", 1},
      {"--figures diamond3", 9},
      {"--figures diamond5", 1},
      {"--figures skew", 10},
      {"base", 68},
      {"rombo", 59},
      {"torneo", 58},
      {"scarne-standard", 44},
      {"scarne-standard --board 4", 19},
      {"scarne-standard --board 6", 79},
      {"--figures line,squares,diamonds,skew,square2", 78}};
  for (const auto& [rules, count] : counts)
    CHECK(Game(parse_rules(rules)).figures().size() == count);
}

TEST_CASE("figures and steps respect the symmetries on every board") {
  for (int size = kSmallestBoard; size <= kLargestBoard; ++size) {
    for (const char* steps : {"king", "orthogonal", "diagonal", "knight"}) {
      const Game game(parse_rules(
          fmt::format("--board {} --steps {} --figures line,squares,diamonds,skew", size, steps)));
      const Symmetries symmetries(game.board());
      int faults = 0;
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        for (const Figure& figure : game.figures()) {
          const Figure* image = game.figure(symmetries.apply(symmetry, figure.cells));
          faults += image == nullptr || image->kind != figure.kind;
        }
        for (const Cell cell : game.board().cells()) {
          faults += symmetries.apply(symmetry, game.steps_from(cell)) !=
                    game.steps_from(apply_symmetry(symmetry, game.board(), cell));
        }
      }
      CHECK(faults == 0);
    }
  }
}

TEST_CASE("the presets hold Scarne's sixteen forms") {
  std::set<std::string> forms;
  for (const Variant& variant : variants()) {
    if (variant.name.starts_with("scarne-")) forms.insert(rules_text(parse_rules(variant.name)));
  }
  CHECK(forms.size() == 16);
  CHECK(named_rules().size() == 8);
  CHECK(parse_rules("scarne-advanced-one-move-standard").drops == "saaa");
  CHECK(parse_rules("scarne-standard-three-move-alternate").drops == "aaas");
}

TEST_CASE("equal rules share a table, and their label reads back") {
  const auto file = [](const char* rules) { return table_file_name(parse_rules(rules)); };
  CHECK(file("senza-rombi") == file("scarne-advanced --limit none"));
  CHECK(file("senza-rombi") == file("--figures square5,square4,square3,square2,line"));
  CHECK(file("senza-rombi") != file("torneo"));
  CHECK(file("base") != file("avanzata"));
  for (const char* label :
       {"base", "rombo --board 4", "torneo --board 6", "junior --steps king --limit-plies 25",
        "torneo --figures line,diamonds --limit none"}) {
    CHECK(rules_label(parse_rules(label)) == label);
  }
}

TEST_CASE("wrong rules are refused with their cause") {
  const std::map<std::string, std::string> causes{
      {"advanced", "avanzata (as base, but no drop may complete a figure) or scarne-advanced"},
      {"chess", "not a variant"},
      {"--board 9", "from 4 to 8"},
      {"--board 4 --centre forbid", "no centre"},
      {"--figures square6", "does not fit"},
      {"--figures circle", "not a figure"},
      {"--figures ,", "no figure"},
      {"--drops sss", "four letters"},
      {"--limit -1", "--limit"},
      {"--limit 3 --limit-plies 6", "once"},
      {"--steps queen", "king|orthogonal"},
      {"--points line:0", "from 1 to 9"},
      {"--colour red", "not a rule option"}};
  for (const auto& cause : causes)
    CHECK_CONTAINS(refusal([&] { parse_rules(cause.first); }), cause.second);
}

TEST_CASE("a blocked player passes, loses or draws") {
  const char* const blocked = "...../...../w..../bww../bbbw. b 0";
  const Game passing(parse_rules("junior"));
  CHECK(passing.moves(parse_position(passing, blocked)) == MoveList{Move::pass()});
  for (const char* rules : {"junior --blocked loss", "junior --blocked draw"}) {
    const Game game(parse_rules(rules));
    CHECK(game.ending(parse_position(game, blocked)) == Ending::blocked);
  }
}

}  // namespace teeko::test
