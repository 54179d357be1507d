#include "tools/input/parse_position.hpp"

#include <algorithm>
#include <optional>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/checked_position.hpp"
#include "core/text/format.hpp"
#include "core/text/rule_settings.hpp"
#include "tools/input/board_text.hpp"
#include "tools/input/turn.hpp"

namespace teeko {
namespace {

/// In lower case, with plain punctuation and line ends, and with no comments.
std::string plain_text(std::string_view text) {
  std::string plain = lower(plain_punctuation(text));
  std::ranges::replace(plain, '\r', '\n');
  if (plain.find('#') == std::string::npos) return plain;
  std::string kept;
  for (const auto line : fields_of(plain, '\n'))
    kept.append(line.substr(0, line.find('#'))) += '\n';
  return kept;
}

Position read_position(const Game& game, std::string_view text, Notation notation,
                       const TurnFields& beside, const Notes& note) {
  BoardText cut = cut_board_text(game.board(), text);
  // Where its labels name cells as the notation does, they say which way up a diagram is.
  const auto& [columns, top, bottom] = cut.labels;
  const bool by_ranks = notation.cells == CellNames::teeko;
  cut.grid.mirrored = columns.ends_with('a');
  cut.grid.upside_down =
      by_ranks ? top == 1 && columns.find('a') != std::string::npos : top > 0 && bottom == 0;
  const int lowest = cut.grid.upside_down == by_ranks ? top : bottom;
  auto [black, white] = cut.grid.pieces(game.board());
  if (notation.swap_colours) std::swap(black, white);

  Turn turn(notation, cut.grid.seems_of_numbers());
  // Of a saved answer, whose other lines are teeko's own.
  std::optional<std::string_view> full_form;
  std::vector<std::string_view> unused;
  for (const auto line : cut.around) {
    if (trim(line).starts_with("position:") && line.find('/') != std::string_view::npos) {
      full_form = trim(line).substr(trim(line).find(':') + 1);
    } else if (!trim(line).starts_with("rules:")) {
      std::ranges::copy(turn.read_caption(line), std::back_inserter(unused));
    }
  }
  turn.read(cut.turn);
  for (const Field& side : beside.sides)
    at_place("in " + excerpt(side.name), [&] { turn.read_field(lower(trim(side.value))); });
  for (const Field& clock : beside.clocks)
    at_place("in " + excerpt(clock.name), [&] { turn.read_clock(trim(clock.value)); });

  const Position position = checked_position(game, {black, white, turn.side, turn.clock}, notation);
  if (full_form && read_position(game, *full_form, notation, {}, no_notes) != position)
    refuse_as("many_boards", "the diagram and the line Position: show different positions");
  // Unequal counts show who began, and so do the names b and w.
  if (!turn.side && !turn.clock && !notation.swap_colours && black.size() == white.size() &&
      !white.empty() && !cut.grid.symbol_of(Side::white).starts_with('w')) {
    note(coded_note("side_assumed",
                    "no side is given, so '{0}' is taken to have begun and to be on move; if '{1}' "
                    "began, add --swap-colours",
                    cut.grid.symbol_of(Side::black), cut.grid.symbol_of(Side::white)));
  }
  if (!full_form && top != bottom && lowest != (by_ranks ? 1 : 0))
    note(coded_note("unused_labels", "the diagram's labels are not used; cells are named by {}",
                    option_for(notation.cells)));
  if (!full_form && !unused.empty()) {
    note(coded_note("unused_text", "the text {}{} is not part of the board, and is not used",
                    excerpt(unused.front()),
                    unused.size() > 1 ? fmt::format(", with {} more,", unused.size() - 1) : ""));
  }
  return position;
}

template <class Read>
bool is_readable(Read read) {
  try {
    read();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// As in 3/3/3.
constexpr std::size_t kShortestBoardText = 5;

bool has_board(Board board, std::string_view text) {
  return text.size() >= kShortestBoardText &&
         is_readable([&] { cut_board_text(board, text).grid.pieces(board); });
}

/// The board that the rows of `text` call for. Each error gives a side, so it takes three tries.
std::optional<Board> board_of_rows(std::string_view text) {
  Board board(kSmallestBoard);
  for (int tries = 0; tries < 3; ++tries) {
    try {
      cut_board_text(board, text).grid.pieces(board);
      return board;
    } catch (const InputError& error) {
      const auto& found = error.cause.parameters;
      const bool of_ranks = error.cause.code == "rank_count";
      const bool of_files = error.cause.code == "cell_count" && found[0] != "the board";
      const auto side = of_ranks || of_files ? to_integer(found[of_ranks ? 0 : 1]).value_or(0) : 0;
      if (side < kSmallestBoard || side > kLargestBoard) break;
      board = of_ranks ? Board(board.files(), static_cast<int>(side))
                       : Board(static_cast<int>(side), board.ranks());
    }
  }
  return std::nullopt;
}

/// Cells that are not in rows would fit several oblongs, so for those only a square is tried.
std::optional<Board> board_of(std::string_view text) {
  if (text.size() < kShortestBoardText) return std::nullopt;
  if (const auto board = board_of_rows(text)) return board;
  for (int side = kSmallestBoard + 1; side <= kLargestBoard; ++side) {
    if (has_board(Board(side), text)) return Board(side);
  }
  return std::nullopt;
}

/// Whether several lines start with a whole board, as in a batch.
bool is_list_of_boards(Board board, std::string_view text) {
  const auto starts_with_board = [&](std::string_view line) {
    return has_board(board, line) || has_board(board, line.substr(0, line.find_first_of(",;\t")));
  };
  const auto lines = split(text, "\n");
  return lines.size() > 1 && std::ranges::count_if(lines, starts_with_board) > 1;
}

/// The option under which `text` would read if there is one, or else how to write a board.
std::string position_hint(const Game& game, std::string_view text, Notation notation,
                          const TurnFields& beside) {
  const Board board = game.board();
  if (has_board(board, text)) {
    const auto [black, white] = cut_board_text(board, text).grid.pieces(board);
    if (const int each = std::max(black.size(), white.size()); each > board.pieces_each())
      return each <= kMostEach ? fmt::format("; see --pieces-each {}", each) : "";
    notation.swap_colours = !notation.swap_colours;
    if (!is_readable([&] { read_position(game, text, notation, beside, no_notes); })) return "";
    return fmt::format("; it would read {} --swap-colours",
                       notation.swap_colours ? "with" : "without");
  }
  if (const auto other = board_of(text))
    return fmt::format("; it would read with --board {}", board_text(*other));
  const Position sample =
      Position{}.after(Move::drop(board.at(2, 2))).after(Move::drop(board.at(1, 1)));
  return fmt::format("{}; the plain form of a position is {}",
                     text.find('\x1b') == std::string_view::npos
                         ? ""
                         : "; the text has a terminal's colour codes, which must be taken out",
                     format_position(board, sample));
}

}  // namespace

bool is_board(std::string_view text) {
  return text.size() <= kLongestPositionText && board_of(plain_text(text));
}

Position parse_position(const Game& game, std::string_view text, Notation notation,
                        const TurnFields& beside, const Notes& note) {
  if (text.size() > kLongestPositionText)
    refuse_as("too_large", "a position is at most {} bytes long",
              with_commas(kLongestPositionText));
  const std::string plain = plain_text(text);
  try {
    return read_position(game, plain, notation, beside, note);
  } catch (const InputError& error) {
    if (is_list_of_boards(game.board(), plain))
      refuse_as("many_boards", "the text holds more than one position; query --batch reads a list");
    throw error.between("", position_hint(game, plain, notation, beside));
  }
}

}  // namespace teeko
