#include "core/notation/parse_position.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/notation/board_text.hpp"
#include "core/notation/format.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

std::string without_comments(std::string text) {
  for (auto start = text.find('#'); start != std::string::npos; start = text.find('#', start)) {
    text.erase(start, text.find_first_of("\r\n", start) - start);
  }
  return text;
}

/// The pieces of both sides, gathered row by row.
class PieceReader {
 public:
  explicit PieceReader(Board board) : board_(board) {}

  void read(const std::vector<std::string>& rows) {
    const int size = board_.size();
    if (rows.size() == 1) return read_run(rows[0], 0, board_.cell_count());
    if (std::ssize(rows) != size) {
      const bool square =
          std::ssize(rows) >= kSmallestBoard && std::ssize(rows) <= kLargestBoard &&
          std::ranges::all_of(rows, [&](auto& row) { return row.size() == rows.size(); });
      refuse("the position has {} ranks, and the board has {}{}", rows.size(), size,
             square ? fmt::format(" (is --board {} missing?)", rows.size()) : "");
    }
    for (int row = 0; row < size; ++row) read_run(rows[row], row * size, size);
  }

  CellSet cells_of(Side side) const { return cells_[static_cast<std::size_t>(side)]; }

 private:
  void read_run(std::string_view run, int first, int wanted) {
    const auto place = [&] {
      if (wanted > board_.size()) return std::string("the board");
      return fmt::format("rank {}", board_.size() - first / board_.size());
    };
    int count = 0;
    for (std::size_t i = 0; i < run.size(); ++i) {
      const char letter = run[i];
      if (letter == '.' || letter == '-' || letter == '_') {
        ++count;
      } else if (letter >= '1' && letter <= '9') {
        count += letter - '0';
      } else if (std::string_view("bxwor").find(letter) != std::string_view::npos) {
        if (count < wanted) add(letter, board_.in_reading_order(first + count));
        ++count;
      } else {
        refuse("{} has {} where a piece (b, w) or an empty cell (.) should be", place(),
               excerpt(letter_at(run, i)));
      }
    }
    if (count != wanted) refuse("{} has {} cells, not {}", place(), count, wanted);
  }

  void add(char letter, Cell cell) {
    const Side side = letter == 'b' || letter == 'x' ? Side::black : Side::white;
    char& usual = letters_[static_cast<std::size_t>(side)];
    if (usual != 0 && usual != letter) {
      refuse("{}'s pieces are written as both '{}' and '{}'", name(side), usual, letter);
    }
    usual = letter;
    cells_[static_cast<std::size_t>(side)] = cells_of(side).with(cell);
  }

  Board board_;
  std::array<CellSet, 2> cells_{};
  std::array<char, 2> letters_{};
};

struct Turn {
  std::optional<Side> side;
  std::optional<int> clock;
};

std::optional<Side> side_named(std::string_view word) {
  if (word == "b" || word == "x" || word == "black") return Side::black;
  if (word == "w" || word == "o" || word == "r" || word == "white" || word == "red")
    return Side::white;
  return std::nullopt;
}

/// Reads "w 3", or "white to move, clock 3" from under a diagram.
Turn read_turn(std::string_view tail) {
  Turn turn;
  for (const auto word : split(tail, " \t\r\n,;'\"")) {
    if (turn.side && (word == "to" || word == "move" || word == "clock")) continue;
    if (turn.clock) refuse("{} follows the clock, where the position should end", excerpt(word));
    if (turn.side) {
      turn.clock = static_cast<int>(parse_integer(word, 0, kLongestClock, "the clock"));
    } else if (turn.side = side_named(word); !turn.side) {
      refuse("the side to move is b or w, not {}", excerpt(word));
    }
  }
  return turn;
}

Position placement_position(CellSet black, CellSet white, Turn turn) {
  if (const int lead = black.size() - white.size(); lead != 0 && lead != 1) {
    refuse("Black has {} pieces and White {}, but Black drops first and the sides take turns",
           black.size(), white.size());
  }
  const Position position = Position::of(black, white);
  if (turn.side.value_or(position.to_move) != position.to_move) {
    refuse("with {} pieces on the board {} is to move, not {}", position.pieces(),
           name(position.to_move), name(*turn.side));
  }
  if (turn.clock.value_or(0) != 0)
    refuse("the clock is 0 until the last drop, not {}", *turn.clock);
  return position;
}

Position movement_position(CellSet black, CellSet white, Turn turn) {
  const Side side = turn.side.value_or(Side::black);
  const int parity = side == Side::black ? 0 : 1;
  const int clock = turn.clock.value_or(parity);
  if (clock % 2 != parity) {
    refuse("at clock {} {} is to move, not {}", clock, name(opponent(side)), name(side));
  }
  return side == Side::black ? Position{black, white, side, clock}
                             : Position{white, black, side, clock};
}

void check_legal(const Game& game, const Position& position) {
  if (game.legal(position)) return;
  if (const Figure* figure = game.figure_held(position.mover, position.waiting)) {
    refuse("illegal position: {} is to move but already holds a figure ({})",
           name(position.to_move), format_figure(game.rules(), *figure));
  }
  const auto ban = game.ban_on_drop(position);
  refuse("illegal position: {}", ban.empty() ? "these rules do not allow it" : ban);
}

}  // namespace

Position parse_position(const Game& game, std::string_view text) {
  if (text.size() > kLongestPositionText) {
    refuse("a position is at most {} bytes long", with_commas(kLongestPositionText));
  }
  const BoardText cut =
      cut_board_text(game.board(), without_comments(lower(plain_punctuation(text))));
  PieceReader reader(game.board());
  reader.read(cut.rows);
  for (const Side side : {Side::black, Side::white}) {
    if (const int count = reader.cells_of(side).size(); count > kPiecesEach) {
      refuse("{} has {} pieces, and a side has only {}", name(side), count, kPiecesEach);
    }
  }
  const CellSet black = reader.cells_of(Side::black);
  const CellSet white = reader.cells_of(Side::white);
  const Turn turn = read_turn(cut.tail);
  const Position position = (black | white).size() < kAllPieces
                                ? placement_position(black, white, turn)
                                : movement_position(black, white, turn);
  check_legal(game, position);
  return position;
}

}  // namespace teeko
