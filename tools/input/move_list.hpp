// Lists of moves as people write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/support/error.hpp"
#include "core/support/progress.hpp"
#include "core/text/legal_move.hpp"
#include "tools/input/move_text.hpp"

namespace teeko {

/// "8." numbers a move, but with no move after it it may be a cell. Only at the end may numbers
/// count on with no moves, as on a score sheet.
class MoveNumbers {
 public:
  void add(std::string_view text);
  void add_move() {
    if (std::exchange(waiting_, 0) > 1) throw error();
  }
  bool any() const { return !first_waiting_.empty(); }
  bool has_stray() const { return waiting_ > 0 && !counts_on_; }
  InputError error() const;

 private:
  std::string first_waiting_;
  std::int64_t last_ = 0;
  std::size_t waiting_ = 0;
  bool counts_on_ = false;
};

/// The moves in the text of a MoveToken. That is the text itself, except for digits alone on a
/// line, "3,2", which are a row and a column in `rowcol` and two cells otherwise.
std::vector<std::string> moves_in(const std::string& word, Notation notation);

/// Says so if `words` were read as numbers of cells, and would all read as rows and columns too.
void note_rows_and_columns(const Game& game, const Position& start,
                           const std::vector<std::string>& words, Notation notation,
                           const Notes& note);

/// Whether the token is a move here. In `index`, the results 1-0 and 0-1 can be steps. In `rowcol`
/// a tuple is a move in a form that is not understood, and no comment.
bool is_move(const Game& game, const Position& position, const MoveToken& token, Notation notation);

/// Names the notation that reads more of `words`, if there is one, as the end of a message.
std::string notation_hint(const Game& game, const Position& start,
                          const std::vector<std::string>& words, Notation notation,
                          const Cause& cause);

/// Reads a list of moves that are played one after another from `position`. An error gives the
/// number of the move if the list is `numbered`.
std::vector<Move> parse_moves(const Game& game, Position position, std::string_view text,
                              Notation notation = {}, bool numbered = true,
                              const Notes& note = no_notes);

/// How many words of `text` have the form of a move.
std::size_t count_moves(std::string_view text);

/// Reads a text that must hold exactly one move.
Move parse_one_move(const Game& game, const Position& position, std::string_view text,
                    Notation notation);

}  // namespace teeko
