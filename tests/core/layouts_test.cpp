// Any position, printed in any accepted layout or notation, reads back as itself.
#include "core/support/text.hpp"
#include "tests/support.hpp"
#include "tools/input/move_list.hpp"

namespace teeko::test {
namespace {

struct Symbols {
  std::string empty;
  std::string black;
  std::string white;
};

/// What stands around and between the cells. In a row's parts, '@' is its label.
struct Layout {
  std::string top;
  std::string row_start;
  std::string between_cells;
  std::string row_end;
  std::string between_rows;
  std::string bottom;
  std::vector<Symbols> symbols;
  int first_label = 0;  ///< 1 counts up from 1, and -1 down to it
  bool upside_down = false;
  bool mirrored = false;
};

std::string repeated(const std::string& part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

std::vector<Layout> layouts(int size) {
  const std::vector<Symbols> marks{
      {".", "b", "w"}, {"-", "X", "O"}, {"_", "B", "R"}, {"0", "1", "2"}, {"0", "1", "-1"}};
  std::vector<Symbols> words = marks;
  words.insert(
      words.end(),
      {{"0.", "1.", "-1."}, {"None", "black", "red"}, {"0.0", "1.0", "2.0"}, {".", "1", "2"}});
  std::vector<Symbols> items = words;
  items.insert(items.end(),
               {{"' '", "'b'", "'r'"}, {"null", "\"Black\"", "\"White\""}, {"None", "1", "2"}});
  std::vector<Symbols> fields = words;
  fields.insert(fields.end(), {{" ", "X", "O"}, {"", "b", "w"}});
  const std::vector<Symbols> blanks{{" ", "b", "r"}, {" ", "X", "O"}};
  std::string letters;
  std::string backward;
  std::string digits;
  for (int i = 0; i < size; ++i) {
    letters += {' ', static_cast<char>('A' + i)};
    backward += {' ', static_cast<char>('a' + size - 1 - i)};
    digits += {' ', ' ', ' ', static_cast<char>('0' + i)};
  }
  const std::string ruling = '+' + repeated("---+", size) + '\n';
  const auto drawn = [&](const char* left, const char* middle, const char* right) {
    return left + repeated(std::string("\u2500\u2500\u2500") + middle, size - 1) +
           "\u2500\u2500\u2500" + right + '\n';
  };
  return {
      {"", "", "", "", "/", "", marks},
      {"", "", "", "", "", "", marks},
      {"", "", "", "", " ", "", marks},
      {"", "", "", "", "|", "", marks},
      {"", "", "", "\r\n", "", "", marks},
      {"", "", " ", "", " / ", "", words},
      {"", "", " ", "", " ", "", words},
      {"Board:\n", "  ", " ", " \n", "\n", "", words},
      {"", "", ",", "\n", "", "", fields},
      {"", "", "\t", "\n", "", "", fields},
      {"", "", ", ", "", ", ", "\n", words},
      {"[", "[", ", ", "]", ",\n ", "]", items},
      {"array([", "[ ", "  ", "]", "\n ", "], dtype=int8)", items},
      {"(", "", ", ", "", ", ", ")", items},
      {"", "[", ", ", "]\n", "", "", items},
      {"[", "'", "", "'", ", ", "]", {marks[0], marks[3], blanks[0]}},
      {"", "@: ", " ", " \n", "", "  " + letters + '\n', blanks},
      {"", "@: ", " ", "\n", "", "", blanks},
      {"", "@: ", "", "\n", "", "", {marks[0], marks[3]}},
      {digits + '\n', "@  ", "   ", "\n", "", "", blanks},
      {"", "@ ", " ", "\n", "", " " + letters + '\n', words, -1},
      {" " + letters + '\n', "@ ", " ", " @\n", "", "", words, -1},
      {"", "@ ", " ", "\n", "", "", words, 1},
      {" " + letters + '\n', "@ ", " ", "\n", "", "", words, -1, true},
      {"", "@: ", " ", " \n", "", "  " + letters + '\n', blanks, -1, true},
      {"", "@ ", " ", "\n", "", " " + backward + '\n', words, -1, true, true},
      {backward + '\n', "", " ", "\n", "", "", words, 0, false, true},
      {ruling, "| ", " | ", " |\n", ruling, ruling, fields},
      {digits + '\n', "@ | ", " | ", " |\n", "  " + ruling, "", fields},
      {"", " ", " | ", " \n", repeated("----", size) + '\n', "", fields},
      {ruling, "| ", " ", " |\n", "", ruling, {marks[0], marks[3], blanks[0]}},
      {drawn("\u250c", "\u252c", "\u2510"), "\u2502 ", " \u2502 ", " \u2502\n",
       drawn("\u251c", "\u253c", "\u2524"), drawn("\u2514", "\u2534", "\u2518"), fields},
  };
}

std::string printed(Board board, const Position& position, const Layout& layout,
                    const Symbols& symbols) {
  std::vector<std::string> rows;
  for (int row = 0; row < board.ranks(); ++row) {
    std::vector<std::string> cells;
    for (int file = 0; file < board.files(); ++file) {
      const char letter = cell_letter(position, board.in_reading_order(row * board.files() + file));
      cells.push_back(letter == 'b'   ? symbols.black
                      : letter == 'w' ? symbols.white
                                      : symbols.empty);
    }
    if (layout.mirrored) std::ranges::reverse(cells);
    rows.push_back(layout.row_start + join(cells, layout.between_cells) + layout.row_end);
    const int label = layout.first_label < 0 ? board.ranks() - row : row + layout.first_label;
    std::ranges::replace(rows.back(), '@', static_cast<char>('0' + label));
  }
  if (layout.upside_down) std::ranges::reverse(rows);
  return layout.top + join(rows, layout.between_rows) + layout.bottom;
}

std::string with_lines_trimmed(const std::string& text) {
  std::string trimmed;
  for (const auto line : fields_of(text, '\n'))
    trimmed.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
  return trimmed;
}

}  // namespace

TEST_CASE("a position reads back from every layout") {
  std::mt19937_64 random(12);
  for (const char* size :
       {"3", "4", "5", "6", "7", "8", "3x4", "4x3", "5x3", "3x8", "5x6", "8x4"}) {
    const Game game(parse_rules(fmt::format("--board {}", size)));
    for (const Layout& layout : layouts(game.board().files())) {
      for (const Symbols& symbols : layout.symbols) {
        for (int i = 0; i < 18; ++i) {
          const Position position = random_position(game, i % 9, random);
          const bool swap = random() % 2 == 0;
          std::string text =
              printed(game.board(), position, layout,
                      swap ? Symbols{symbols.empty, symbols.white, symbols.black} : symbols);
          if (position.clock > 0 || random() % 2 == 0)
            text += fmt::format(" {} {}", (position.to_move == Side::black) != swap ? "b" : "White",
                                position.clock);
          if (i >= 9) text = with_lines_trimmed(text);
          INFO(text);
          REQUIRE(parse_position(game, text, {CellNames::teeko, swap}) == position);
        }
      }
    }
  }
}

TEST_CASE("diagrams and games read back in every notation") {
  std::mt19937_64 random(13);
  for (int i = 0; i < 400; ++i) {
    const Game game(parse_rules(fmt::format("--board {}x{} --limit 10", kSmallestBoard + i % 6,
                                            kSmallestBoard + i / 6 % 6)));
    const Notation notation{kAllCellNames[i % 4]};
    std::vector<Move> moves;
    Position position;
    for (auto legal = game.moves({}); !legal.empty(); legal = game.moves(position)) {
      moves.push_back(legal[random() % legal.size()]);
      position = position.after(moves.back());
      REQUIRE(parse_position(game, format_diagram(game.board(), position, notation)) == position);
    }
    const std::string text =
        join(move_names(game.board(), moves, notation), i % 3 == 0 ? ", " : " ");
    INFO(text);
    REQUIRE(parse_moves(game, {}, text, notation) == moves);
    if (notation.cells == CellNames::rowcol)
      REQUIRE(parse_moves(game, {}, '[' + text + ']', notation) == moves);
  }
}

TEST_CASE("on a side of three, the cells 0, 1 and 2 are not taken for labels") {
  const Game game(parse_rules("--board 3"));
  for (const auto& [text, plain] :
       std::map<std::string, std::string>{{"0 1 2\n0 0 0\n0 0 0", ".bw/.../..."},
                                          {"0 0 0\n1 0 0\n2 0 0", ".../b../w.."},
                                          {"  0 1 2\n0 0 1 2\n1 0 0 0\n2 0 0 0", ".bw/.../..."},
                                          {"  0 1 2\n0 . b w\n1 . . .\n2 . . .", ".bw/.../..."}})
    CHECK(parse_position(game, text) == parse_position(game, plain));
}

TEST_CASE("what could be another board is refused") {
  const Game game(parse_rules("base"));
  const std::map<std::string, std::string> causes{
      {"0:\n1:  r\n2:     b\n3:\n4:\n", "do not stand in 5 columns"},
      {"0 0 0 0 0\n0 2 0 0 0\n0 0 1 0 0\n0 0 1 -1 0\n0 0 0 0 0", "both '2' and '-1'"},
      {"0 0 0 0 0\n0 3 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0", "rank 4 has '3'"},
      {". . . . .\n. . . . .\n. . . . .\n. . . w .\n. . b b 0", "both '.' and '0'"},
      {"1 " + repeated("0 ", 25), "the side to move is b or w, not '0'"},
      {repeated(",,,,,\n", 2) + ",b,,,,\n" + repeated(",,,,,\n", 2), "rank 5 has 6 cells"},
      {"[5/5/2bwb/1bww1/2bw2]", "'/'"},
      {"[1,2,3]", "3 ranks"},
      {repeated("0 0 0 0 0 0\n", 6), "--board 6"},
      {"Position: 5/5/5/5/5\n" + format_diagram(game.board(), Position{}.after(Move::drop({}))),
       "different positions"}};
  for (const auto& cause : causes)
    CHECK_CONTAINS(refusal([&] { parse_position(game, cause.first); }), cause.second);
}

}  // namespace teeko::test
