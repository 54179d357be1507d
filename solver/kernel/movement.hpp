// Retrograde analysis of the movement phase and the last drop, a ply at a time, on lines of bits.
//
//   won in d  = some move reaches a position that is lost in d − 1
//   lost in d = no move reaches a position that is safe: legal, and not decided within d − 1
//
// Wins come on odd plies and losses on even ones. A ply of wins reads the log and writes the matrix
// of the safe positions, and a ply of losses reads the matrix and writes the log. Strips are
// independent: no counters, no atomics, and the same bits on any number of threads.
// solver/textbook/bit_matrix.hpp has the method in plain code.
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

inline constexpr std::uint64_t kUsualSpareMatrixBytes = 64'000'000;

/// Holds only which positions are safe. Distances go to the log, but not those
/// of the movement layer's wins, which no table stores.
class MovementSolver {
 public:
  /// `game` must have no limit.
  MovementSolver(const Game& game, Points goal, const VectorKernel& kernel, Exchange& exchange,
                 PlyLog& log, std::uint64_t spare_bytes = kUsualSpareMatrixBytes);

  /// One of these comes first: for an empty log, which gets the losses in 0, or for one that has
  /// the plies up to `ply`, at which the solver was `resumable`.
  void start();
  void resume(int ply);

  /// Decides the positions of the next ply. If there are none, it logs the draws before the last
  /// drop, and returns false.
  bool advance();

  /// Whether the losses get a matrix of their own. A drop that the opponent picks needs one, as it
  /// is lost if any child is won, and so must tell old wins from old losses. Elsewhere it only
  /// spares reading the log, and is made if it takes no more than `spare_bytes`.
  static bool keeps_losses(const Game& game, std::uint64_t spare_bytes);

  int ply() const { return ply_; }

  /// After a ply of losses the log is enough to go on from: the next sweep finds all wins again.
  bool resumable() const { return !finds_wins(); }

 private:
  bool finds_wins() const { return ply_ % 2 == 1; }
  std::size_t owned_place(std::size_t strip) const { return strip - safe_.owned().first; }
  /// Each thread has two strips of its own: one for children, and one that it leaves empty.
  Line* own_children() { return scratch_.strip(2 * thread_number()); }
  Line* own_decided() { return scratch_.strip(2 * thread_number() + 1); }

  void sweep_all();
  void sweep_after_losses(std::size_t strip, std::string_view losses);
  void sweep_after_band(const Band& children);
  void sweep(std::size_t strip, Line* children);
  void walk_parents();
  void plan_next_ply(std::vector<std::uint64_t> old_sizes);
  void record(Distance distance, TilePlace place, Mask lines, Line* decided);
  void record_draws();
  void play_back(const std::vector<std::uint64_t>& starts);

  /// The wins in one band that the last ply found, if it walked.
  struct WalkedWins {
    std::mutex mutex;
    std::string changes;
  };

  const Game& game_;
  Points goal_;
  const VectorKernel& kernel_;
  Exchange& exchange_;
  PlyLog& log_;
  MatrixRows rows_;
  SweepLinks moves_;
  std::optional<ParentWalk> walk_;
  BitMatrix safe_;
  std::optional<BitMatrix> lost_;  ///< see `keeps_losses`; they then stay in `safe_` too
  std::vector<StripMasks> masks_;  ///< by owned strip
  std::vector<std::optional<DropRule>> drop_rules_;  ///< likewise
  BitMatrix scratch_;
  int ply_ = 0;
  bool walks_ = false;                      ///< in this ply, or once it is done in the next
  std::atomic<bool> decided_any_{false};    ///< in this ply
  std::vector<std::uint64_t> last_losses_;  ///< where they start in each band of the log
  std::vector<WalkedWins> last_wins_;
};

}  // namespace teeko
