#pragma once

#include <deque>
#include <optional>

#include "core/notation/game_builder.hpp"
#include "core/notation/line_reader.hpp"

namespace teeko {

inline constexpr std::size_t kLongestGameText = 4 << 20;

/// Cuts a text into games, one at a time. A bad game comes back with its error, and the next is
/// read as usual. Only a line or a game past its limit throws.
class GameReader {
 public:
  /// `usual_rules` are for games whose tags name none.
  GameReader(LineReader lines, const Rules& usual_rules)
      : lines_(std::move(lines)), rules_(usual_rules), game_(rules_) {}
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  std::optional<ReadGame> next();

 private:
  void read_line(std::string_view line);
  bool starts_bare_game(std::string_view line, const std::vector<MoveToken>& tokens) const;
  /// Fails the game if a comment is still open, and says whether one was.
  bool abandon_comment();
  void end_game();

  LineReader lines_;
  RulesOfRecords rules_;
  GameBuilder game_;
  MoveScanner scanner_;
  std::deque<ReadGame> ready_;
  std::size_t games_ = 0;
  std::size_t lines_of_moves_ = 0;
  std::size_t comment_line_ = 0;
  bool after_blank_ = false;
  bool ended_ = false;
};

}  // namespace teeko
