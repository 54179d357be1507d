#include "tools/input/parse_position.hpp"

#include <algorithm>
#include <optional>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/checked_position.hpp"
#include "core/text/format.hpp"
#include "tools/input/board_text.hpp"
#include "tools/input/encoding.hpp"

namespace teeko {
namespace {

/// In lower case, with plain punctuation and line ends, and with no comments.
std::string plain_text(std::string_view text) {
  std::string plain = lower(plain_punctuation(decoded(text)));
  std::ranges::replace(plain, '\r', '\n');
  if (plain.find('#') == std::string::npos) return plain;
  std::string kept;
  for (const auto line : fields_of(plain, '\n'))
    kept.append(line.substr(0, line.find('#'))) += '\n';
  return kept;
}

/// The words that stand around a side and a clock.
bool is_filler(std::string_view word) {
  static constexpr std::string_view kFillers[]{"to",   "move",   "play",    "clock", "turn", "s",
                                               "side", "player", "current", "next",  "it",   "is"};
  return std::ranges::count(kFillers, word) > 0;
}

/// The side to move and the clock. They may be said more than once, but not differently.
class Turn {
 public:
  Turn(Notation notation, bool of_numbers)
      : swap_(notation.swap_colours), of_numbers_(of_numbers) {}

  std::optional<Side> side;
  std::optional<int> clock;

  /// Reads "w 3", "white to move, clock 3" or "turn: red".
  void read(std::string_view text) {
    bool has_side = false;
    bool has_clock = false;
    for (const auto word : split(text, " \t\n,;:'\"")) {
      if (is_filler(word)) continue;
      if (has_clock)
        refuse_as("after_clock", "{} follows the clock, where the position should end",
                  excerpt(word));
      // A number straight after a board could as well be one cell too many.
      has_clock = has_side || (side && is_digit(word[0]));
      has_clock ? read_clock(word) : read_side(word, false);
      has_side = true;
    }
  }

  void read_side(std::string_view word, bool labelled) {
    auto named =
        is_digit(word.back()) && !(labelled && of_numbers_) ? std::nullopt : side_of_token(word);
    if (!named) refuse_as("bad_side", "the side to move is b or w, not {}", excerpt(word));
    if (swap_) named = opponent(*named);
    if (side && side != named)
      refuse_as("two_turns", "the side to move is given as both Black and White");
    side = named;
  }

  /// A spreadsheet makes "45.0" of 45.
  void read_clock(std::string_view word) {
    const auto point = word.find_first_of(".,");
    if (point != std::string_view::npos && word.size() <= point + 3 &&
        word.find_first_not_of('0', point + 1) == std::string_view::npos)
      word = word.substr(0, point);
    const auto plies = static_cast<int>(parse_integer(word, 0, kLongestClock, "the clock"));
    if (clock && clock != plies)
      refuse_as("two_turns", "the clock is given as both {} and {}", *clock, plies);
    clock = plies;
  }

 private:
  bool swap_;
  bool of_numbers_;
};

/// Such as "Red's turn", and not "Turn 7" or a line of prose.
bool states_turn(std::string_view line) {
  const auto words = split(line, " \t,;:'\"");
  const auto names_side = [](std::string_view word) {
    return is_letter(word[0]) && side_of_token(word);
  };
  const bool plainly = !words.empty() && names_side(words[0]) &&
                       (words.size() == 1 || (words.size() == 2 && is_digit(words[1][0])));
  const auto has = [&](std::string_view cue) { return line.find(cue) != std::string_view::npos; };
  const bool says_so = std::ranges::count(words, "turn") > 0 || has("to move") || has("to play");
  const bool implies_it = (has("next") || has("current")) &&
                          std::ranges::count_if(words, is_filler) + 1 == std::ssize(words);
  return plainly || (std::ranges::count_if(words, names_side) == 1 && words.size() <= 5 &&
                     (says_so || implies_it));
}

/// Reads the turn from a line near a diagram, which may be a row of several fields such as "phase:
/// steps | turn: white (2)". Returns the parts that are not used.
std::vector<std::string_view> read_caption(std::string_view line, Turn& turn) {
  std::vector<std::string_view> unused;
  bool has_turn = false;
  for (const auto field : split(line, "|")) {
    const auto statement = field.substr(0, field.find('('));
    if (!states_turn(statement)) {
      unused.push_back(field);
      continue;
    }
    has_turn = true;
    turn.read(statement);
    if (statement != field) unused.push_back(field.substr(statement.size()));
  }
  return has_turn ? unused : std::vector{trim(line)};
}

Position read_position(const Game& game, std::string_view text, Notation notation,
                       const TurnFields& beside, const Notes& note) {
  const BoardText cut = cut_board_text(game.board(), text);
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
      std::ranges::copy(read_caption(line, turn), std::back_inserter(unused));
    }
  }
  turn.read(cut.turn);
  for (const std::string& side : beside.sides) {
    if (!trim(side).empty()) turn.read_side(lower(trim(side)), true);
  }
  if (!trim(beside.clock).empty()) turn.read_clock(trim(beside.clock));

  const Position position = checked_position(game, {black, white, turn.side, turn.clock}, notation);
  if (full_form && read_position(game, *full_form, notation, {}, no_notes) != position)
    refuse_as("many_boards", "the diagram and the line Position: show different positions");
  if (!full_form && !unused.empty()) {
    note(fmt::format("the text {}{} is not part of the board, and is not used",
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

bool has_board(Board board, std::string_view text) {
  return is_readable([&] { cut_board_text(board, text).grid.pieces(board); });
}

std::optional<int> size_of_board(std::string_view text) {
  for (int size = kSmallestBoard; size <= kLargestBoard; ++size) {
    if (has_board(Board(size), text)) return size;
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
    notation.swap_colours = !notation.swap_colours;
    if (!is_readable([&] { read_position(game, text, notation, beside, no_notes); })) return "";
    return fmt::format("; it would read {} --swap-colours",
                       notation.swap_colours ? "with" : "without");
  }
  if (const auto size = size_of_board(text))
    return fmt::format("; it would read with --board {}", *size);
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
  return text.size() <= kLongestPositionText && size_of_board(plain_text(text));
}

bool is_side(std::string_view text) { return side_of_token(lower(trim(text))).has_value(); }

bool is_clock(std::string_view text) {
  return is_readable([&] { Turn({}, false).read_clock(trim(text)); });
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
