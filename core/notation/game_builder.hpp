#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/notation/game_record.hpp"
#include "core/notation/move_text.hpp"

namespace teeko {

/// A game from a file, or the reason why it cannot be read.
struct ReadGame {
  GameRecord record;
  std::size_t number = 0;
  std::size_t first_line = 0;
  std::string text;  ///< as it stood in the file, so that nothing is lost with a bad game

  std::string error;  ///< empty for a good game
  std::size_t error_line = 0;
  std::size_t error_move = 0;  ///< 0 if the fault is not in a move

  std::string error_with_place() const;
};

/// Most games of a file have the same rules, which take longer to set up than a game to read.
class RulesOfRecords {
 public:
  explicit RulesOfRecords(const Rules& usual) : usual_(std::make_shared<const Game>(usual)) {}
  const Rules& usual() const { return usual_->rules(); }
  std::shared_ptr<const Game> game_for(const GameRecord& record);

 private:
  std::shared_ptr<const Game> usual_;
  std::string last_text_;
  std::shared_ptr<const Game> last_;
};

/// Puts one game together from its tags and tokens, checking each move as it comes.
class GameBuilder {
 public:
  explicit GameBuilder(RulesOfRecords& rules) : rules_(&rules) {
    read_.record.rules = rules.usual();
  }

  void add_tags(std::string_view line, std::size_t line_number);
  void add(const MoveToken& token, std::size_t line_number);
  void add_text(std::string_view line) { read_.text.append(line) += '\n'; }
  void fail(std::string error, std::size_t line_number, std::size_t move = 0);

  bool started() const { return read_.first_line != 0; }
  bool has_tags() const { return has_tags_; }
  bool has_result() const { return has_result_; }
  std::size_t move_count() const { return move_count_; }
  std::size_t text_size() const { return read_.text.size(); }

  /// Whether these moves could be played next.
  bool could_play(const std::vector<std::string>& words) const;

  ReadGame finish();

 private:
  void note_line(std::size_t line_number);
  void set_up();

  RulesOfRecords* rules_;
  ReadGame read_;
  std::shared_ptr<const Game> game_;
  Position position_;
  std::size_t move_count_ = 0;
  bool has_tags_ = false;
  bool has_result_ = false;
};

}  // namespace teeko
