#include <set>

#include "core/game/symmetry.hpp"
#include "tests/support.hpp"
#include "tools/input/move_list.hpp"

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
      {"--figures xxx/.x.", 48},
      {"--figures xxx/x..", 96},
      {"--figures ......./.xxxx../.......", 20},
      {"--figures xxxxo", 20},
      {"--figures diamond3,.x./xox/.x.", 18},
      {"hollow-diamond", 37},
      {"hollow-square", 37},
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
  for (int size = 4; size <= kLargestBoard; ++size) {
    for (const char* steps : {"king", "orthogonal", "diagonal", "knight", "0:3+2:1"}) {
      const Game game(parse_rules(fmt::format(
          "--board {} --steps {} --figures line,squares,diamonds,skew,xxo/.xx", size, steps)));
      const Symmetries symmetries(game.board());
      int faults = 0;
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        for (const Figure& figure : game.figures()) {
          const CellSet rest = game.board().cells() - figure.cells - figure.holes;
          const Figure* image = game.figure_held(symmetries.apply(symmetry, figure.cells),
                                                 symmetries.apply(symmetry, rest));
          faults += image == nullptr || image->shape != figure.shape;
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
  CHECK(file("scarne-standard") == file("--figures XX/XX,x/x/x/x,...x/..x./.x../x..."));
  CHECK(file("torneo") == file("torneo --points xx/xx:3,x.x/.../x.x:2,line:4,square5:5"));
  CHECK(file("hollow-diamond") == file("--figures ..x../.xox./..x../.....,line"));
  CHECK(file("hollow-diamond") != file("--figures line,diamond3"));
  CHECK(file("--figures xxx/.x.,xx./.xx") == file("--figures x./xx/.x,.x/xx/.x"));
  CHECK(file("base") == file("--steps 1:0+diagonal"));
  CHECK(file("--steps knight") == file("--steps 2:1+1:2"));
  for (const char* label :
       {"base --figures square2,xxx/.x. --steps orthogonal+knight", "base --steps diagonal+0:2",
        "hollow-square --points line:1,x.x/.o./x.x:3", "base --figures xxxx,xox/x.x", "base",
        "rombo --board 4", "torneo --board 6", "junior --steps king --limit-plies 25",
        "torneo --figures line,diamonds --limit none"}) {
    CHECK(rules_label(parse_rules(label)) == label);
  }
}

TEST_CASE("tables keep the names that the first release gave them") {
  const std::map<std::string, std::string> names{
      {"base", "5x5-68-6d5408121cd9d1cc.teeko"},
      {"junior --blocked loss", "5x5-68-78a4004cab34f2eb.teeko"},
      {"torneo", "5x5-58-5c633998c7847763.teeko"},
      {"rombo --board 4", "4x4-24-dd0becf5bae3c54f.teeko"},
      {"--figures skew,square3 --points skew:2 --steps knight", "5x5-19-721a628b7522c53e.teeko"},
      {"--board 4 --steps diagonal --drops saas --drop-wins forbid",
       "4x4-28-f9f2251b6664ea0d.teeko"}};
  for (const auto& [rules, name] : names) CHECK(table_file_name(parse_rules(rules)) == name);
}

TEST_CASE("wrong rules are refused with their cause") {
  const std::map<std::string, std::string> causes{
      {"advanced", "avanzata (as base, but no drop may complete a figure) or scarne-advanced"},
      {"chess", "not a variant"},
      {"--board 9", "from 3 to 8"},
      {"--board 4 --centre forbid", "no centre"},
      {"--figures square6", "does not fit"},
      {"--figures circle", "not a figure"},
      {"--figures ,", "no figure"},
      {"teeko2",
       "hollow-diamond (lines, and small diamonds with an empty centre) or hollow-square"},
      {"--figures xxx/xx.", "has 5 pieces"},
      {"--figures xxx/x", "ragged rows: row 1 has 3 cells, and row 2 has 1"},
      {"--figures xxx//.x.", "an empty row"},
      {"--figures xxx/-x-", "has '-'"},
      {"--figures xx..xx", "does not fit on a 5x5 board"},
      {"--figures xxxxoo", "does not fit on a 5x5 board"},
      {"--figures xx.....xx", "does not fit on any board"},
      {"--points xx:2", "has 2 pieces"},
      {"--steps 0:0", "nobody can move"},
      {"--steps 0:5", "nobody can move"},
      {"--steps +", "nobody can move"},
      {"--steps 1:x", "each half of a leap"},
      {"--board 4 --drop-wins forbid --figures xxxx,xxx/x..,xxx/.x.,xxx./...x,xxx/.../x..,"
       "xxx/.../.x.,xxx./..../...x",
       "can be left with no legal drop"},
      {"--drops sss", "for each piece"},
      {"--limit -1", "--limit"},
      {"--limit 3 --limit-plies 6", "once"},
      {"--steps queen", "king|orthogonal"},
      {"--points line:0", "from 1 to 9"},
      {"--colour red", "not a rule option"}};
  for (const auto& cause : causes)
    CHECK_CONTAINS(refusal([&] { parse_rules(cause.first); }), cause.second);
}

TEST_CASE("the centre is banned to the first drop alone") {
  const Game game(parse_rules("--centre forbid"));
  CHECK(game.moves({}).size() == 24);
  CHECK(parse_moves(game, {}, "a1 c3").size() == 2);
  CHECK(parse_moves(game, {}, "a1 b1 c3").size() == 3);
}

TEST_CASE("a blocked player passes, loses or draws") {
  const char* const blocked = "...../...../w..../bww../bbbw. b 0";
  const Game passing(parse_rules("junior"));
  CHECK(passing.moves(parse_position(passing, blocked)) == MoveList{Move::pass()});
  for (const char* rules : {"junior --blocked loss", "junior --blocked draw"}) {
    const Game game(parse_rules(rules));
    CHECK(game.outcome(parse_position(game, blocked)).ending == Ending::blocked);
  }
}

TEST_CASE("a piece in a hole may leave only to win") {
  const Game game(parse_rules("hollow-diamond"));
  const Position pinned = parse_position(game, "...../b.w../bwbw./b.w../..... b");
  const Position leaving = parse_position(game, "...../..w../.wbw./..w../bb..b b");
  CHECK_FALSE(game.outcome(leaving).over());
  CHECK_CONTAINS(refusal([&] { parse_moves(game, leaving, "c3-b2"); }),
                 "c3-b2 uncovers White's figure (.x./xox/.x. c2 b3 d3 c4)");
  CHECK(game.forfeits(leaving, spell_move(game.board(), leaving, "c3-b2", {})));
  CHECK_FALSE(game.forfeits(pinned, spell_move(game.board(), pinned, "c3-a1", {})));
  CHECK_CONTAINS(refusal([&] { parse_position(game, "...../..w../.w.w./..w../bbb.b w"); }),
                 "already holds");

  const Game leaping(parse_rules("hollow-diamond --steps 2:2"));
  const Outcome won = leaping.outcome(pinned.after(parse_move(leaping, pinned, "c3-a1")));
  CHECK(format_figure(leaping.rules(), *won.figure) == "line a1 a2 a3 a4");
}

}  // namespace teeko::test
