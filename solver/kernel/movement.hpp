// Retrograde analysis of the movement phase, a ply at a time, on whole lines of bits.
//
//   won within d  = some step reaches a position that is lost within d − 1
//   lost within d = no step reaches a position that is safe: legal and not won within d − 1
//
// Wins come on odd plies and losses on even ones, so each ply reads one matrix and writes the
// other. Strips are independent: no counters, no atomics, and the same bits on any number of
// threads. solver/textbook/bit_matrix.hpp has the same method in plain code.
#pragma once

#include <optional>
#include <vector>

#include "core/game/value.hpp"
#include "core/platform/parallel.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/movement_rules.hpp"
#include "solver/kernel/parent_walk.hpp"
#include "solver/kernel/ply_log.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// The strips, and so the bands, of the movement layer.
std::size_t strips_on(Board board);

/// Holds only which positions are safe and which are lost. Their distances go to the log.
class MovementSolver {
 public:
  /// Starts with the finished games: the losses in 0. `game` must have no limit.
  MovementSolver(const Game& game, Points goal, const VectorKernel& kernel, Exchange& exchange,
                 PlyLog& log);

  /// One of these comes first: for an empty log, or for one that has the plies up to `ply`.
  void start();
  void resume(int ply);

  /// Decides the positions of the next ply. If there are none, it logs the rest as draws, and
  /// returns false.
  bool advance();

  int ply() const { return ply_; }

 private:
  bool finds_wins() const { return ply_ % 2 == 1; }
  BitMatrix& matrix_changed_by(Distance distance) { return distance.is_loss() ? lost_ : safe_; }
  const StripMasks& masks_of(std::size_t strip) const {
    return masks_[strip - safe_.owned().first];
  }
  /// Each thread has two strips of its own: one for children, and one that it leaves empty.
  Line* own_children() { return scratch_.strip(2 * thread_number()); }
  Line* own_decided() { return scratch_.strip(2 * thread_number() + 1); }

  void sweep(const Band& children);
  void walk_parents(const std::vector<std::uint64_t>& old_sizes);
  void apply(Distance distance, std::size_t band, std::size_t strip, Mask lines, Line* decided);
  void record(Distance distance, std::size_t band, std::size_t strip, Mask lines, Line* decided);
  template <class LineAt>
  void record_all(Distance distance, LineAt line_at);

  const Game& game_;
  const VectorKernel& kernel_;
  Exchange& exchange_;
  PlyLog& log_;
  TripleSteps steps_;
  std::optional<ParentWalk> walk_;
  BitMatrix safe_;
  BitMatrix lost_;
  std::vector<StripMasks> masks_;  ///< by owned strip
  BitMatrix scratch_;
  int ply_ = 0;
  /// Where the last ply starts in each band of the log, if it decided few positions.
  std::optional<std::vector<std::uint64_t>> walk_from_;
};

}  // namespace teeko
