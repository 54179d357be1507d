// Retrograde analysis of the movement phase, a ply at a time, on whole lines of bits.
//
//   won within d  = some step reaches a position that is lost within d − 1
//   lost within d = no step reaches a position that is safe: legal and not won within d − 1
//
// Wins come on odd plies and losses on even ones, so each ply reads one matrix and writes the
// other. Strips are independent: no counters, no atomics, and the same bits on any number of
// threads. solver/textbook has the same method in plain code.
#pragma once

#include <bit>
#include <vector>

#include "core/game/value.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/movement_rules.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// All that is known after some plies.
struct MovementState {
  int ply = 0;
  BitMatrix safe;
  /// Each position's Distance code, a matrix for each bit, the lowest first. The codes of losses
  /// are the odd ones, so the first matrix is the set of lost positions. More are added as the
  /// distances grow, so none can wrap.
  std::vector<BitMatrix> code_bits;

  const BitMatrix& lost() const { return code_bits.front(); }
  static int code_bits_at(int ply) {
    return static_cast<int>(std::bit_width(Distance::of(ply).code()));
  }
  void make_room_for(int last_ply);
};

class MovementSolver {
 public:
  /// Starts with the finished games: the losses in 0. `game` must have no limit.
  MovementSolver(const Game& game, int goal, const VectorKernel& kernel, Exchange& exchange);

  /// Decides the positions of the next ply. False if there are none; all the rest are then draws.
  bool advance();

  MovementState& state() { return state_; }

 private:
  bool advance_strip(const Band& children, int ply);

  const VectorKernel& kernel_;
  Exchange& exchange_;
  LinkLists steps_;
  MovementState state_;
  std::vector<StripMasks> masks_;              ///< by owned strip
  std::vector<std::vector<Line>> transposed_;  ///< by thread
};

}  // namespace teeko
