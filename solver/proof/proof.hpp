#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/index/layer_index.hpp"

namespace teeko {

struct ValueFault {
  Position position;
  Points goal = Points::one;
  Distance stored;
  Distance expected;
};

struct Proof {
  std::uint64_t positions = 0;  ///< legal pairs, with no reduction by symmetry
  std::uint64_t digest = 0;     ///< of the values alone; see docs/formats.md
  int longest_plies = 0;        ///< of a win or a loss in the movement phase, with no limit
  std::uint64_t fault_count = 0;
  std::vector<ValueFault> faults;  ///< the few nearest the end of the game, where faults start
};

/// Gathers a proof from checks on any thread.
class ProofLedger {
 public:
  explicit ProofLedger(const Game& game);

  void compare(const Position& position, GoalPlace goal, Distance stored, Distance expected) {
    if (stored != expected) note_fault({position, game_.points_of(goal), stored, expected});
  }

  /// Every row of every layer must come here once for each goal. It is counted and digested, and
  /// its illegal positions are checked.
  void add_row(int pieces, std::size_t row, GoalPlace goal, std::span<const Distance> values);

  /// A row whose set is symmetric holds positions more than once. Unless each copy is held against
  /// its own equation, they must be held against each other.
  void check_copies(int pieces, std::size_t row, GoalPlace goal, std::span<const Distance> values);

  Proof finish();

 private:
  void note_fault(const ValueFault& fault);

  struct Row {
    std::uint64_t positions = 0;
    std::uint64_t digest = 0;
    int longest_plies = 0;
  };

  const Game& game_;
  std::array<std::vector<Row>, kMostPieces + 1> rows_;  ///< by pieces; then by row and goal
  std::mutex mutex_;
  Proof proof_;
};

}  // namespace teeko
