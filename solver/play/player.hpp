// The program's own play, and the models of imperfect players that `Odds` shares with it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/table/solution.hpp"

namespace teeko {

struct Player {
  /// How it picks among the moves that look best.
  enum class Kind {
    even,
    trap_setter,  ///< in a draw, one that leaves the most ways to go wrong
    best_reply,   ///< the one that scores most against a known opponent
  };

  std::string name;
  std::optional<int> sight;  ///< in plies; a result further off looks like a draw
  Kind kind = Kind::even;
  double noise = 0;  ///< the chance of any legal move instead

  /// How far it sees past a move that leaves `plies_left`. Nothing stands for no end.
  std::optional<int> horizon(std::optional<int> plies_left) const {
    return sight ? std::min(plies_left.value_or(kLongestClock), *sight - 1) : plies_left;
  }
};

/// The named players of `play`, from the weakest to perfect.
std::span<const Player> levels();

/// Reads a level, "random", "sight:N", "sight:all" or "best-reply", with any ",noise:E".
Player player_named(std::string_view text);

/// The same for one that must pick its moves alone, which a best reply cannot.
Player level_named(std::string_view text);

/// A move for the chooser; a finished game is refused. The same seed gives the same move in the
/// same position, so a game repeats after undo and resume too.
Move choose_move(const Solution& solution, const Position& position, const Player& player,
                 std::uint64_t seed);

/// The same with a new chance each time, so that its games are a fair sample of the player's.
class MoveChooser {
 public:
  MoveChooser(Solution solution, Player player, std::uint64_t seed)
      : solution_(std::move(solution)), player_(std::move(player)), seed_(seed) {}

  Move next(const Position& position) {
    return choose_move(solution_, position, player_, seed_ + (moves_++ << 32));
  }

 private:
  Solution solution_;
  Player player_;
  std::uint64_t seed_;
  std::uint64_t moves_ = 0;
};

}  // namespace teeko
