#include "core/notation/parse_position.hpp"

#include <algorithm>
#include <optional>

#include "core/notation/board_text.hpp"
#include "core/notation/encoding.hpp"
#include "core/notation/format.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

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

/// The side to move and the clock. They may be said more than once, but not differently.
class Turn {
 public:
  Turn(Notation notation, bool of_numbers)
      : swap_(notation.swap_colours), of_numbers_(of_numbers) {}

  std::optional<Side> side;
  std::optional<int> clock;

  /// Reads "w 3", "white to move, clock 3" or "turn: red".
  void read(std::string_view text) {
    static constexpr std::string_view kFillers[]{"to", "move", "play", "clock", "turn",
                                                 "s",  "side", "next", "player"};
    bool has_side = false;
    bool has_clock = false;
    for (const auto word : split(text, " \t\n,;:'\"")) {
      if (std::ranges::count(kFillers, word) > 0) continue;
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

Position placement_position(CellSet black, CellSet white, const Turn& turn) {
  if (const int lead = black.size() - white.size(); lead != 0 && lead != 1) {
    refuse_as("unequal_drops",
              "Black has {} pieces and White {}, but Black drops first and the sides take turns",
              black.size(), white.size());
  }
  const Position position = Position::of(black, white);
  if (turn.side.value_or(position.to_move) != position.to_move) {
    refuse_as("wrong_turn", "with {} pieces on the board {} is to move, not {}", position.pieces(),
              name(position.to_move), name(*turn.side));
  }
  if (turn.clock.value_or(0) != 0)
    refuse_as("early_clock", "the clock is 0 until the last drop, not {}", *turn.clock);
  return position;
}

Position movement_position(CellSet black, CellSet white, const Turn& turn) {
  const Side side = turn.side.value_or(turn.clock.value_or(0) % 2 == 0 ? Side::black : Side::white);
  const int parity = side == Side::black ? 0 : 1;
  const int clock = turn.clock.value_or(parity);
  if (clock % 2 != parity) {
    refuse_as("wrong_parity", "at clock {} {} is to move, not {}", clock, name(opponent(side)),
              name(side));
  }
  return side == Side::black ? Position{black, white, side, clock}
                             : Position{white, black, side, clock};
}

void check_legal(const Game& game, const Position& position, Notation notation) {
  if (game.legal(position)) return;
  if (const Figure* figure = game.figure_held(position.mover, position.waiting)) {
    refuse_as("holds_figure", "illegal position: {} is to move but already holds a figure ({})",
              name(position.to_move), format_figure(game.rules(), *figure, notation));
  }
  const auto ban = game.ban_on_drop(position);
  refuse_as("banned_position", "illegal position: {}",
            ban.empty() ? "these rules do not allow it" : ban);
}

/// Such as "Red's turn", and not "Turn 7" or a line of prose.
bool states_turn(std::string_view line) {
  const auto words = split(line, " \t,;:'\"");
  const auto names_side = [](std::string_view word) {
    return is_letter(word[0]) && side_of_token(word);
  };
  const bool plainly = !words.empty() && names_side(words[0]) &&
                       (words.size() == 1 || (words.size() == 2 && is_digit(words[1][0])));
  return plainly || (std::ranges::count_if(words, names_side) == 1 && words.size() <= 5 &&
                     (std::ranges::count(words, "turn") > 0 ||
                      line.find("to move") != std::string_view::npos ||
                      line.find("to play") != std::string_view::npos));
}

Position read_position(const Game& game, std::string_view text, Notation notation,
                       const TurnFields& beside, const Notes& note) {
  const BoardText cut = cut_board_text(game.board(), text);
  auto [black, white] = cut.grid.pieces(game.board());
  if (notation.swap_colours) std::swap(black, white);
  for (const auto& [side, cells] : {std::pair(Side::black, black), std::pair(Side::white, white)}) {
    if (cells.size() > kPiecesEach)
      refuse_as("too_many_pieces", "{} has {} pieces, and a side has only {}", name(side),
                cells.size(), kPiecesEach);
  }

  Turn turn(notation, cut.grid.seems_of_numbers());
  // Of a saved answer, whose other lines are teeko's own.
  std::optional<std::string_view> full_form;
  std::vector<std::string_view> unused;
  for (const auto line : cut.around) {
    if (trim(line).starts_with("position:") && line.find('/') != std::string_view::npos) {
      full_form = trim(line).substr(trim(line).find(':') + 1);
    } else if (states_turn(line)) {
      turn.read(line);
    } else if (!trim(line).starts_with("rules:")) {
      unused.push_back(trim(line));
    }
  }
  turn.read(cut.turn);
  for (const std::string& side : beside.sides) {
    if (!trim(side).empty()) turn.read_side(lower(trim(side)), true);
  }
  if (!trim(beside.clock).empty()) turn.read_clock(trim(beside.clock));

  const Position position = (black | white).size() < kAllPieces
                                ? placement_position(black, white, turn)
                                : movement_position(black, white, turn);
  check_legal(game, position, notation);
  if (full_form && read_position(game, *full_form, notation, {}, no_notes) != position)
    refuse_as("many_boards", "the diagram and the line Position: show different positions");
  if (!full_form && !unused.empty()) {
    note(fmt::format("the line {}{} is not part of the board, and is not used",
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

/// The option under which `text` would read, if there is one.
std::string position_hint(const Game& game, std::string_view text, Notation notation,
                          const TurnFields& beside) {
  const auto fits = [&](int size) {
    return is_readable([&] { cut_board_text(Board(size), text).grid.pieces(Board(size)); });
  };
  if (fits(game.board().size())) {
    notation.swap_colours = !notation.swap_colours;
    if (!is_readable([&] { read_position(game, text, notation, beside, no_notes); })) return "";
    return fmt::format("; it would read {} --swap-colours",
                       notation.swap_colours ? "with" : "without");
  }
  for (int size = kSmallestBoard; size <= kLargestBoard; ++size) {
    if (size != game.board().size() && fits(size))
      return fmt::format("; it would read with --board {}", size);
  }
  return "";
}

}  // namespace

Position parse_position(const Game& game, std::string_view text, Notation notation,
                        const TurnFields& beside, const Notes& note) {
  if (text.size() > kLongestPositionText)
    refuse_as("too_large", "a position is at most {} bytes long",
              with_commas(kLongestPositionText));
  const std::string plain = plain_text(text);
  try {
    return read_position(game, plain, notation, beside, note);
  } catch (const InputError& error) {
    throw error.between("", position_hint(game, plain, notation, beside));
  }
}

}  // namespace teeko
