// A person's games against the table. All of its state is in the game records, so saving is writing
// them and resuming is reading them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/play/match_score.hpp"
#include "solver/play/player.hpp"
#include "tools/input/game_builder.hpp"
#include "tools/input/game_record.hpp"

namespace teeko {

/// The person is player 0 of the match, and the program player 1.
struct PlaySettings {
  Side person = Side::black;
  Player level = levels().back();
  std::uint64_t seed = 0;
  std::optional<int> target;    ///< the points that win the match; nothing for a single game
  std::array<int, 2> points{};  ///< before this game
};

struct SavedPlay {
  std::string earlier_games;  ///< those that have ended since it was resumed, as text
  GameRecord record;
  PlaySettings settings;
};

/// From the `last` game of a file. Its tags take the place of `settings` where it has them.
SavedPlay resumed_play(const ReadGame& last, PlaySettings settings);

class PlaySession {
 public:
  PlaySession(const Solution& solution, SavedPlay play);

  const PlaySettings& settings() const { return play_.settings; }
  Notation notation() const { return play_.record.notation; }
  const Position& position() const { return position_; }
  bool game_over() const { return solution_.game().outcome(position_).over(); }
  bool persons_turn() const { return solution_.game().chooser(position_) == settings().person; }

  /// With this game counted if it is over.
  MatchScore score() const;
  bool finished() const { return game_over() && (!settings().target || score().winner()); }

  /// The values at the score of this game.
  Solution values() const;

  void play(Move move);
  Move programs_move() const;

  /// Goes back to before the person's last move in this game. False if there is none.
  bool undo();

  /// Starts the next game of the match, with the colours swapped.
  void next_game();

  /// The records of the game that was resumed, and of those after it.
  std::string games_text() const;

 private:
  MatchScore score_before() const;

  const Solution& solution_;
  SavedPlay play_;
  Position position_;
};

}  // namespace teeko
