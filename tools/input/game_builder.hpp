#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/support/error.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/record_defaults.hpp"

namespace teeko {

inline constexpr std::size_t kLongestGameText = 4 << 20;
inline constexpr std::size_t kMostTags = 256;

struct TextPlace {
  std::size_t line = 0;    ///< from 1
  std::size_t column = 0;  ///< in bytes, from 0
};

/// A token with its share of its line, so that the pieces of a game make up its text.
struct Piece {
  MoveToken token;
  TextPlace place;
  std::string text;
};

/// A game from a file, or the reason why it cannot be read.
struct ReadGame {
  GameRecord record;
  std::size_t number = 0;
  std::size_t first_line = 0;
  std::string text;  ///< as it stood in the file, so that nothing is lost with a bad game
  TextPlace begin;
  std::size_t last_line = 0;
  std::vector<Note> notes;  ///< on what was not used, or has another reading

  std::string error;  ///< empty for a good game
  Cause cause;        ///< with its line, and its move if the fault is in one
  bool whole = true;  ///< false if the error is any but moves after the end
  std::string doubt;  ///< what else might be to blame for an error

  void fail(const InputError& fault, std::size_t line, std::size_t move = 0);
  std::string error_with_place() const;
  [[noreturn]] void refuse_it() const { throw InputError(error_with_place(), cause); }
};

/// Puts one game together from its pieces, checking each move as it comes.
class GameBuilder {
 public:
  explicit GameBuilder(RecordDefaults& defaults) : defaults_(&defaults) {
    read_.record.rules = defaults.rules();
  }

  void add(const Piece& piece);
  void fail(const InputError& error, std::size_t line_number, std::size_t move = 0);

  bool started() const { return read_.first_line != 0; }
  const auto& tags() const { return read_.record.tags; }
  bool has_tags() const { return tag_count_ > 0; }
  bool has_result() const { return has_result_; }
  std::size_t move_count() const { return move_count_; }
  bool numbers_moves() const { return numbers_.any(); }
  bool takes_drops() const {
    return game_ && read_.error.empty() && game_->placing(position_) &&
           !game_->outcome(position_).over();
  }
  Notes notes();

  ReadGame finish();

 private:
  /// False once the game is too long to keep.
  bool keep_text(const Piece& piece);
  void add_tag(const MoveToken& token, std::size_t line_number);
  void add_moves(const MoveToken& token, std::size_t line_number);
  void add_move(const std::string& word, std::size_t line_number);
  void settle_last_word();
  void set_up();

  RecordDefaults* defaults_;
  ReadGame read_;
  std::shared_ptr<const Game> game_;
  Position position_;
  MoveNumbers numbers_;
  std::vector<std::string> first_words_;
  std::optional<std::string> result_or_step_;  ///< the last token, if it could be either
  std::size_t bytes_ = 0;
  std::size_t tag_count_ = 0;
  std::size_t move_count_ = 0;
  bool has_result_ = false;
};

}  // namespace teeko
