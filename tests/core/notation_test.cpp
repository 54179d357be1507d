#include "core/support/text.hpp"
#include "tests/support.hpp"
#include "tools/front/encoding.hpp"
#include "tools/input/csv.hpp"
#include "tools/input/line_reader.hpp"
#include "tools/input/move_list.hpp"
#include "tools/report/csv.hpp"

namespace teeko::test {

TEST_CASE("positions, diagrams and moves read back on every board") {
  std::mt19937_64 random(1);
  for (int size = kSmallestBoard; size <= kLargestBoard; ++size) {
    const Game game(parse_rules(fmt::format("--board {}", size)));
    for (int i = 0; i < 450; ++i) {
      const Position position = random_position(game, i % 9, random);
      const std::string text = format_position(game.board(), position);
      INFO(text);
      REQUIRE(parse_position(game, text) == position);
      REQUIRE(parse_position(game, format_diagram(game.board(), position)) == position);
      for (const Move move : game.moves(position)) {
        REQUIRE(parse_move(game, position, format_move(game.board(), move)) == move);
      }
    }
  }
}

TEST_CASE("every accepted form gives the same position") {
  const Game game(parse_rules("base"));
  for (const char* form :
       {"...../...../..bwb/.bww./..bw. w", "5/5/2bwb/1bww1/2bw1 w 1",
        "-----/-----/--XOX/-XOO-/--XO- O", "_____/_____/__BRB/_BRR_/__BR_ red 1",
        "............bwb.bww...bw. w", "552bwb1bww3bw1 white", "..... ..... ..bwb .bww. ..bw. w",
        ".....\r\n.....\r\n..bwb\r\n.bww.\r\n..bw.\r\nw 1\r\n",
        ". . . . .\n. . . . .\n. . b w b\n. b w w .\n. . b w . w", "5\n5\n2bwb\n1bww1\n2bw1 w",
        ". . . . . / . . . . . / . . b w b / . b w w . / . . b w . w 1",
        ". . . . . . . . . . . . b w b . b w w . . . b w . w 1", "2_------------XOX-XOO---XO-",
        "\ufeff \"\u2026../\u2026../..bwb/.bww./..bw.\u00a0w\" ",
        "...../...../..bwb/.bww./..bw. w # a note",
        R"([".....", ".....", "..bwb", ".bww.", "..bw."] w)",
        "[[' ',' ',' ',' ',' '], ['','','','',''], [' ',' ','b','r','b'],\n [' ','b','r','r',' '], "
        "[None,' ','b','r',' '],] r",
        "  a b c d e\n5 . . . . .\n4 . . . . .\n3 . . b w b\n2 . b w w .\n1 . . b w .\nw"}) {
    INFO(form);
    CHECK(format_position(game.board(), parse_position(game, form)) ==
          "...../...../..bwb/.bww./..bw. w 1");
  }
  CHECK(parse_position(game, "1_b2/5/5/5/5") == parse_position(game, "..b../5/5/5/5"));
}

TEST_CASE("a bad position is refused with its place and cause") {
  const Game game(parse_rules("base"));
  const std::map<std::string, std::string> causes{
      {"...../...../....../...../.....", "rank 3 has 6 cells"},
      {"...../...../...../...../..bw b", "rank 1 has 4 cells"},
      {"...../...../...../.....", "4 ranks"},
      {"..../..../..../....", "--board 4"},
      {"wwwww/bbb../b..../...../.....", "White has 5 pieces"},
      {"bb.../...../...../...../.....", "Black has 2 pieces and White 0"},
      {"b..../...../...../...../..... b", "White is to move"},
      {"b..../...../...../...../..... w 1", "clock is 0"},
      {"...../...../..bwb/.bww./..bw. b 3", "at clock 3 White is to move"},
      {"...../...../..bwb/.bww./..bw. b -2", "the clock"},
      {"...../...../..bwb/.bww./..bw. b 99999999999999999999", "the clock"},
      {"...../...../..bwb/.bww./..bw. b 0 x", "follows the clock"},
      {"...../...../..bwb/.bww./..bw. q", "side to move"},
      {"...../..q../...../...../.....", "rank 4 has 'q'"},
      {"bbbb./www../w..../...../..... b", "already holds a figure"},
      {"bw.../br.../...../...../.....", "both 'w' and 'r'"},
      {"[[[", "two deep"},
      {"[['b'", "closing bracket"},
      {"", "empty"},
      {"///", "no cells"},
      {std::string(100'000, '.'), "at most"}};
  for (const auto& cause : causes)
    CHECK_CONTAINS(refusal([&] { parse_position(game, cause.first); }), cause.second);
}

TEST_CASE("every accepted list of moves gives the same game") {
  const Game game(parse_rules("base"));
  for (const char* form :
       {"c3 b2 c4 d2 a1 e5 a5 e1 c4-b3", "1. C3 B2 2.c4! d2?? 3) a1, e5, 4... a5 e1 5. C4B3 *",
        "13 17 8 19 21 5 1 25 8-12", "c3; b2; c4; d2; a1; e5; a5; e1; c4 \u2013 b3 1-0",
        "c3 b2 c4 d2 a1 e5 a5 e1 c4 \u2192 b3",
        "1. c3 b2 2. c4 d2 3. a1 e5 4. a5 e1 5. c4\u21d2b3 6. 7.",
        "c3 {a fine\nstart} b2 (or b3 (or b4)) c4 $1 d2 ; why not\na1 e5 # or e4\r\na5 e1 c4->b3# "
        "// end"}) {
    INFO(form);
    CHECK(join(move_names(game.board(), parse_moves(game, {}, form)), " ") ==
          "c3 b2 c4 d2 a1 e5 a5 e1 c4-b3");
  }
}

TEST_CASE("a bad move is refused with its number and cause") {
  const Game game(parse_rules("avanzata --centre forbid"));
  const std::string placed = "a1 b1 c1 d1 a3 b3 c5 d5 ";
  const std::map<std::string, std::string> causes{
      {placed + "c4-b4", "move 9: c4 holds no Black piece"},
      {placed + "a1-c2", "not one step"},
      {placed + "a1-b1", "b1 is occupied"},
      {placed + "e5", "is a drop"},
      {placed + "pass", "may not pass"},
      {"a1 a1", "move 2: a1 is occupied"},
      {"f1", "not a cell"},
      {"26", "not a cell"},
      {"a1-a2", "piece to drop"},
      {"c3", "centre"},
      {"a1 e1 a2 e2 a3 e3 a4", "complete a figure"},
      {"hello", "not a move"},
      {"a1 e1 * b2", "follows the result"},
      {"[Variant \"junior\"] a1", "no tags"},
      {"(1, 2)", "--notation rowcol"},
      {"A0 E4", "--notation course"},
      {placed + "a1 to a2", "a step is one word"},
      {"8. 13. 9.", "'8.' is a move number with no move"},
      {"8, 12, 9.", "'9.' is a move number with no move"},
      {"1. a1 7. 2. b2", "'7.' is a move number with no move"},
      {"1 1", "rowcol, which counts from 0"},
      {"a1 {oops", "never closed"}};
  for (const auto& cause : causes)
    CHECK_CONTAINS(refusal([&] { parse_moves(game, {}, cause.first); }), cause.second);
}

TEST_CASE("lines read alike in every encoding, however the bytes arrive") {
  const std::u16string wide = u"\ufeffone\r\n\r\ntwo \U0001F3B2\rthree";
  std::string little;
  std::string big;
  for (const char16_t unit : wide) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  }
  for (const std::string& bytes :
       {little, big, big.substr(2), std::string("\ufeffone\r\n\r\ntwo \U0001F3B2\rthree\r\n")}) {
    for (const std::size_t step : {1, 3, 1000}) {
      Decoder decoder("utf-16be", refuse_damage);  // a mark holds over the name
      LineReader lines([&, done = std::size_t{0}]() mutable -> std::optional<std::string> {
        if (done == bytes.size()) return std::nullopt;
        const std::string piece = bytes.substr(done, step);
        done += piece.size();
        return decoder.decode(piece, done == bytes.size());
      });
      CHECK(lines.rest(100) == "one\n\ntwo \U0001F3B2\nthree\n");
    }
  }
  LineReader endless([] { return std::string(4096, 'x'); });
  CHECK_CONTAINS(refusal([&] { endless.next(); }), "longer than the limit");
}

TEST_CASE("bytes that are not text change no other letter, and their lines are named") {
  using namespace std::string_literals;
  const std::map<std::string, std::string> texts{
      {"Ren\u00e9\r\n\xe9,\xe9\rx\n\xe2\x82", "Ren\u00e9\r\n\ufffd,\ufffd\rx\n\ufffd\ufffd"},
      {"\xff\xfe\xe9\0\n\0\0\xd8x\0\n\0\n\0z"s, "\ufeff\u00e9\n\ufffdx\n\n\ufffd"}};
  for (const auto& [bytes, wanted] : texts) {
    for (const std::size_t step : {1, 2, 1000}) {
      std::string lines;
      Decoder decoder({}, [&](std::string_view message) { lines += split(message)[1]; });
      std::string text;
      for (std::size_t done = 0; done < bytes.size(); done += step)
        text += decoder.decode(bytes.substr(done, step), done + step >= bytes.size());
      CHECK(text == wanted);
      CHECK(lines == "24");
    }
  }
  for (const char* name : {"", "klingon", "UTF-8//IGNORE"})
    CHECK_CONTAINS(refusal([&] { return Decoder(name); }), "not an encoding");
}

TEST_CASE("users' text stays text") {
  CHECK(csv_fields(R"(a,"b,""c""",)", ',') == std::vector<std::string>{"a", R"(b,"c")", ""});
  CHECK(csv_fields(R"( "" ,5" board)", ',') == std::vector<std::string>{"", R"(5" board)"});
  CHECK_FALSE(csv_fields(R"(a,"b)", ','));
  CHECK(csv_text("=1+1") == "'=1+1");
  CHECK(csv_text(R"(a,"b")") == R"("a,""b""")");
  CHECK(printable("\x1b[2J caf\xe9") == " [2J caf\ufffd");
}

}  // namespace teeko::test
