// Retrograde analysis of the movement phase and the last drop, a ply at a time, on lines of bits.
//
//   won within d  = some move reaches a position that is lost within d − 1
//   lost within d = no move reaches a position that is safe: legal and not won within d − 1
//
// Wins come on odd plies and losses on even ones, so each ply reads one matrix and writes the
// other. Strips are independent: no counters, no atomics, and the same bits on any number of
// threads. solver/textbook/bit_matrix.hpp has the same method in plain code.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/game/value.hpp"
#include "core/platform/parallel.hpp"
#include "solver/kernel/exchange.hpp"
#include "solver/kernel/movement_rules.hpp"
#include "solver/kernel/parent_walk.hpp"
#include "solver/kernel/ply_log.hpp"
#include "solver/kernel/vector_kernel.hpp"

namespace teeko {

/// Holds only which positions are safe and which are lost. Distances go to the log, but not those
/// of the movement layer's wins, which no table stores.
class MovementSolver {
 public:
  /// Starts with the finished games: the losses in 0. `game` must have no limit.
  MovementSolver(const Game& game, Points goal, const VectorKernel& kernel, Exchange& exchange,
                 PlyLog& log);

  /// One of these comes first: for an empty log, or for one that has the plies up to `ply`, at
  /// which the solver was `resumable`.
  void start();
  void resume(int ply);

  /// Decides the positions of the next ply. If there are none, it logs the draws before the last
  /// drop, and returns false.
  bool advance();

  int ply() const { return ply_; }

  /// After a ply of losses the log is enough to go on from: the next sweep finds all wins again.
  bool resumable() const { return !finds_wins(); }

 private:
  bool finds_wins() const { return ply_ % 2 == 1; }
  std::size_t owned_place(std::size_t strip) const { return strip - safe_.owned().first; }
  /// Each thread has two strips of its own: one for children, and one that it leaves empty.
  Line* own_children() { return scratch_.strip(2 * thread_number()); }
  Line* own_decided() { return scratch_.strip(2 * thread_number() + 1); }

  void sweep(const Band& children);
  void walk_parents();
  void plan_next_ply(std::vector<std::uint64_t> old_sizes);
  void flip(Distance distance, std::size_t band, std::size_t strip, Mask lines,
            const Line* decided);
  void record(Distance distance, std::size_t band, std::size_t strip, Mask lines, Line* decided);
  template <class LineAt>
  void record_all(Distance distance, std::size_t first_band, LineAt line_at);

  /// The wins in one band that the last ply found, if it walked.
  struct WalkedWins {
    std::mutex mutex;
    std::string changes;
  };

  const Game& game_;
  const VectorKernel& kernel_;
  Exchange& exchange_;
  PlyLog& log_;
  MatrixRows rows_;
  SweepLinks moves_;
  std::optional<ParentWalk> walk_;
  BitMatrix safe_;
  BitMatrix lost_;
  std::vector<StripMasks> masks_;                    ///< by owned strip
  std::vector<std::optional<DropRule>> drop_rules_;  ///< likewise
  BitMatrix scratch_;
  int ply_ = 0;
  bool walks_ = false;                      ///< in this ply, or once it is done in the next
  std::atomic<bool> decided_any_{false};    ///< in this ply
  std::vector<std::uint64_t> last_losses_;  ///< where they start in each band of the log
  std::vector<WalkedWins> last_wins_;
};

}  // namespace teeko
