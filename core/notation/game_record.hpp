// A game as a file holds it: tags, moves and comments, in the manner of PGN. See docs/games.md.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/game.hpp"

namespace teeko {

inline constexpr int kRecordVersion = 1;

struct GameRecord {
  std::vector<std::pair<std::string, std::string>> tags;
  Rules rules;
  Position start;
  std::vector<Move> moves;
  std::optional<Move> forfeit;  ///< a step after them that loses the game; see Game::forfeits
  std::map<std::size_t, std::string> comments;  ///< by the number of moves before them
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

/// Marks and remarks on a move that the program adds, and leaves out when it reads them back.
struct Annotation {
  std::string mark;
  std::string remark;
};
inline constexpr std::string_view kRemarkMark = "[teeko] ";

/// The record as text that reads back in. `annotations` are by move, or empty.
std::string format_record(GameRecord record, const std::vector<Annotation>& annotations = {});

}  // namespace teeko
