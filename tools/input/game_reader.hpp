#pragma once

#include <deque>
#include <optional>
#include <span>

#include "tools/input/game_builder.hpp"
#include "tools/input/line_reader.hpp"

namespace teeko {

/// Cuts a text into games, one at a time. A bad game comes back with its error, and the next is
/// read as usual. Only a line or a game that seems endless throws.
class GameReader {
 public:
  /// `rules` and `notation` are for games whose tags name none.
  GameReader(LineReader lines, const Rules& rules, Notation notation = {})
      : lines_(std::move(lines)), defaults_(rules, notation), game_(defaults_) {}
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  std::optional<ReadGame> next();

  /// For a text that has turned out to hold no game. Its moves may have been taken for comments.
  [[noreturn]] void refuse_as_empty(std::string_view what = "the text") const;

 private:
  /// A tag waits until it is clear which game it belongs to, since a game may have no moves.
  struct WaitingTag {
    std::string name;  ///< in lower case
    std::size_t gap;   ///< the blank lines before it
    std::vector<Piece> pieces;
  };

  void read_line(std::string_view line);
  void pass_over_line(const std::string& fault);
  bool starts_bare_game(std::span<const MoveToken> tokens);
  void add(Piece piece);
  void settle_tags();

  void break_off_game();
  void end_game();

  LineReader lines_;
  RecordDefaults defaults_;
  GameBuilder game_;
  MoveScanner scanner_;
  std::vector<WaitingTag> tags_;
  std::deque<ReadGame> ready_;
  std::string first_comment_;
  std::size_t waiting_bytes_ = 0;
  std::size_t games_ = 0;
  std::size_t lines_of_moves_ = 0;
  std::size_t comment_line_ = 0;
  std::size_t gap_ = 0;  ///< the blank lines since the last tag or move
  bool ended_ = false;
};

}  // namespace teeko
