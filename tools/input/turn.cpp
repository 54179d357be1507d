#include "tools/input/turn.hpp"

#include <algorithm>

#include "core/game/rules.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/input/cell_grid.hpp"

namespace teeko {
namespace {

std::vector<std::string_view> words_of(std::string_view text) { return split(text, " \t\n,;:'\""); }

/// The words that stand around a side and a clock.
bool is_filler(std::string_view word) {
  static constexpr std::string_view kFillers[]{"to",   "move",   "play",    "clock", "turn", "s",
                                               "side", "player", "current", "next",  "it",   "is"};
  return std::ranges::count(kFillers, word) > 0;
}

bool names_side(std::string_view word) { return is_letter(word[0]) && side_of_token(word); }

/// Such as "w" or "white 3".
bool is_bare_turn(std::string_view line) {
  const auto words = words_of(line);
  return !words.empty() && names_side(words[0]) &&
         (words.size() == 1 || (words.size() == 2 && is_digit(words[1][0])));
}

/// The words of a caption's field that may be about the turn. That leaves out a remark in brackets,
/// and the numbers of moves and players in front of the side.
std::vector<std::string> statement_in(std::string_view field) {
  std::vector<std::string> statement;
  const auto parts = fields_of(field, '(');
  for (std::size_t i = 0; i < parts.size(); ++i) {
    auto words = split(parts[i], " \t,;:'\")");
    const auto inside = words_of(parts[i].substr(0, parts[i].find(')')));
    if (i > 0 && std::ranges::none_of(inside, names_side) &&
        std::ranges::count(inside, "clock") == 0)
      words.erase(words.begin(), words.begin() + std::ssize(inside));
    statement.insert(statement.end(), words.begin(), words.end());
  }
  const auto side = std::ranges::find_if(statement, names_side);
  const auto counts = [](const std::string& word) { return word == "-" || is_digit(word[0]); };
  if (side != statement.end() && std::find(statement.begin(), side, "clock") == side)
    statement.erase(std::remove_if(statement.begin(), side, counts), side);
  return statement;
}

/// Such as "Red's turn", and not "Turn 7", a player's name or a line of prose.
bool states_turn(const std::vector<std::string>& words) {
  const std::string text = ' ' + join(words, " ") + ' ';
  const auto has = [&](std::string_view cue) { return text.find(cue) != std::string::npos; };
  const auto others = std::ssize(words) - std::ranges::count_if(words, is_filler);
  if (std::ranges::count_if(words, names_side) != 1) return false;
  if (has(" turn ") || has(" to move ") || has(" to play ")) return others <= 3;
  return (has(" next ") || has(" current ")) && others == 1;
}

}  // namespace

void Turn::read(std::string_view text) {
  bool has_side = false;
  bool has_clock = false;
  for (const auto word : words_of(text)) {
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

void Turn::read_field(std::string_view text) {
  auto words = words_of(text);
  std::erase_if(words, is_filler);
  read_side(words.size() == 1 ? words[0] : text, of_numbers_);
}

void Turn::read_side(std::string_view word, bool may_be_number) {
  auto named = is_digit(word.back()) && !may_be_number ? std::nullopt : side_of_token(word);
  if (!named) refuse_as("bad_side", "the side to move is b or w, not {}", excerpt(word));
  if (swap_) named = opponent(*named);
  if (side && side != named)
    refuse_as("two_turns", "the side to move is given as both Black and White");
  side = named;
}

// A spreadsheet makes "45.0" of 45.
void Turn::read_clock(std::string_view word) {
  const auto point = word.find_first_of(".,");
  if (point != std::string_view::npos && word.size() <= point + 3 &&
      word.find_first_not_of('0', point + 1) == std::string_view::npos)
    word = word.substr(0, point);
  const auto plies = static_cast<int>(parse_integer(word, 0, kLongestClock, "the clock"));
  if (clock && clock != plies)
    refuse_as("two_turns", "the clock is given as both {} and {}", *clock, plies);
  clock = plies;
}

std::vector<std::string_view> Turn::read_caption(std::string_view line) {
  if (is_bare_turn(line)) {
    read(line);
    return {};
  }
  const auto fields = split(line, "|");
  const auto has_turn = [](std::string_view field) { return states_turn(statement_in(field)); };
  if (std::ranges::none_of(fields, has_turn)) return {trim(line)};
  std::vector<std::string_view> unused;
  for (const auto field : fields) {
    const auto words = statement_in(field);
    if (states_turn(words)) {
      read(join(words, " "));
    } else if (words.size() == 2 && words[0] == "clock") {
      read_clock(words[1]);
    } else {
      unused.push_back(field);
    }
  }
  return unused;
}

}  // namespace teeko
