// A game as a file holds it: tags, moves and comments, in the manner of PGN. See docs/games.md.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/game.hpp"
#include "core/text/notation.hpp"

namespace teeko {

/// Version 2 adds the tag Notation, and only records that need it are written in it.
inline constexpr int kRecordVersion = 2;

inline constexpr std::array kPositionTags{"fen", "start", "startposition", "position"};

struct GameRecord {
  std::vector<std::pair<std::string, std::string>> tags;
  Rules rules;
  Notation notation;
  Position start;
  std::vector<Move> moves;
  std::optional<Move> forfeit;  ///< a step after them that loses the game; see Game::forfeits
  std::map<std::size_t, std::string> comments;  ///< by the number of moves before them
  std::map<std::size_t, std::string> marks;     ///< such as "!?", likewise
  std::map<std::size_t, std::string>
      asides;          ///< glyphs and variations as they were typed, likewise
  std::string result;  ///< as recorded: "1-0" if Black won, "0-1", "1/2-1/2", "*", or empty

  /// Names of tags are the same in either case.
  std::optional<std::string> tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);

  /// The name in the side's tag, or else "Black" or "White".
  std::string player(Side side) const;
  Position last_position() const;
};

/// The result by the rules, or "*" if the game is not over.
std::string result_by_rules(const Game& game, const GameRecord& record);

/// A comment that starts so is teeko's own, and is left out when it is read back.
inline constexpr std::string_view kRemarkMark = "[teeko] ";

}  // namespace teeko
