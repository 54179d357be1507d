#include "core/table/derive_layers.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <vector>

#include "core/index/layer_index.hpp"
#include "core/support/parallel.hpp"

namespace teeko {
namespace {

/// For each set of four cells, by rank, the ranks of the sets one step away on an empty board.
class StepLists {
 public:
  explicit StepLists(const Game& game) {
    for_each_subset(game.board().cells(), kPiecesEach, [&](CellSet set, std::size_t) {
      for (const Cell from : set) {
        for (const Cell to : game.steps_from(from) - set) {
          ranks_.push_back(static_cast<std::uint32_t>(subset_rank(set.without(from).with(to))));
        }
      }
      starts_.push_back(ranks_.size());
    });
  }

  std::size_t set_count() const { return starts_.size() - 1; }
  std::span<const std::uint32_t> of(std::size_t rank) const {
    return std::span(ranks_).subspan(starts_[rank], starts_[rank + 1] - starts_[rank]);
  }

 private:
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint32_t> ranks_;
};

/// Threads read the losses of a row while others write its wins. Losses never change, so no order
/// between the threads is needed.
Distance shared_read(Distance& entry) {
  return std::atomic_ref(entry).load(std::memory_order_relaxed);
}

/// Several rows are worked on side by side, so that the loops over them vectorise.
constexpr std::size_t kRowsAtOnce = 16;
using Codes = std::array<std::int16_t, kRowsAtOnce>;
constexpr std::int16_t kNotLost = std::numeric_limits<std::int16_t>::max();

/// Finds the wins against a few classes of waiting sets. All their children lie in those rows.
class WinFinder {
 public:
  WinFinder(const Game& game, const StepLists& steps, std::span<Distance> movement,
            std::size_t first_row)
      : game_(game),
        index_(LayerIndex::of(game.board(), kAllPieces)),
        steps_(steps),
        movement_(movement) {
    Codes none{};
    none.fill(kNotLost);
    lost_.assign(steps.set_count(), none);
    for (std::size_t i = 0; i < std::min(kRowsAtOnce, index_.rows().count() - first_row); ++i) {
      const CellSet waiting = index_.rows().representative(first_row + i);
      if (game.figure(waiting) != nullptr) continue;
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
        waiting_[symmetry][i] = index_.symmetries().apply(symmetry, waiting);
      Distance* child = &movement[(first_row + i) * index_.row_length()];
      index_.for_each_column(first_row + i, [&](CellSet, std::size_t moved) {
        const int code = shared_read(*child++).code();
        lost_[moved][i] =
            static_cast<std::int16_t>((code | (code % 2 - 1)) & kNotLost);  // kNotLost if even
      });
    }
  }

  void add_wins(std::size_t row) const {
    const CellSet mover = index_.rows().representative(row);
    if (game_.figure(mover) != nullptr) return;
    const bool may_pass =
        game_.rules().blocked == Blocked::pass && game_.exits(mover).size() <= kPiecesEach;
    // The entries miss the cache, so all are asked for before any is written.
    boost::container::static_vector<std::pair<Distance*, Distance>, kRowsAtOnce * kSymmetries> wins;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      // Turning the waiting sets is the same as turning the mover's set the other way.
      const std::size_t rank = subset_rank(index_.symmetries().apply(inverse(symmetry), mover));
      const auto& waiting = waiting_[symmetry];
      Codes quickest = quickest_lost_children(rank);
      for (std::size_t i = 0; may_pass && i < kRowsAtOnce; ++i) {
        if (game_.blocked({mover, waiting[i]})) quickest[i] = lost_[rank][i];
      }
      unsigned won = 0;
      for (std::size_t i = 0; i < kRowsAtOnce; ++i) {
        won |= (unsigned{quickest[i] != kNotLost} & unsigned{!waiting[i].overlaps(mover)}) << i;
      }
      for (; won != 0; won &= won - 1) {
        const int i = std::countr_zero(won);
        Distance* const entry = &movement_[index_.rank_in_row(row, waiting[i])];
        __builtin_prefetch(entry, 1);
        wins.emplace_back(entry, Distance::from_code(quickest[i]).before());
      }
    }
    for (const auto& [entry, win] : wins) {
      if (!shared_read(*entry).is_loss())
        std::atomic_ref(*entry).store(win, std::memory_order_relaxed);
    }
  }

 private:
  Codes quickest_lost_children(std::size_t mover_rank) const {
    // Compilers leave the plain loop scalar, at several times the cost.
    using Vector = std::int16_t __attribute__((vector_size(sizeof(Codes) / 2)));
    using Halves = std::array<Vector, 2>;
    Vector low = Vector{} + kNotLost;
    Vector high = low;
    for (const auto moved : steps_.of(mover_rank)) {
      const auto children = std::bit_cast<Halves>(lost_[moved]);
      low = children[0] < low ? children[0] : low;
      high = children[1] < high ? children[1] : high;
    }
    return std::bit_cast<Codes>(Halves{low, high});
  }

  const Game& game_;
  const LayerIndex& index_;
  const StepLists& steps_;
  std::span<Distance> movement_;
  std::array<std::array<CellSet, kRowsAtOnce>, kSymmetries> waiting_{};
  std::vector<Codes> lost_;  ///< by the rank of the set that has just moved
};

}  // namespace

void derive_movement_wins(const Game& game, std::span<Distance> movement) {
  const std::size_t rows = LayerIndex::of(game.board(), kAllPieces).rows().count();
  const StepLists steps(game);
  parallel_for((rows + kRowsAtOnce - 1) / kRowsAtOnce, [&](std::size_t group) {
    const WinFinder finder(game, steps, movement, group * kRowsAtOnce);
    for (std::size_t row = 0; row < rows; ++row) finder.add_wins(row);
  });
}

void derive_last_drop(const Game& game, int goal, std::span<const Distance> movement,
                      std::span<Distance> last_drop) {
  const LayerIndex& parents = LayerIndex::of(game.board(), kAllPieces - 1);
  const LayerIndex& children = LayerIndex::of(game.board(), kAllPieces);
  const bool drops_win = game.rules().drop_wins == Permission::allow;
  const int sign = game.rules().owner_picks(kAllPieces - 1) ? -1 : 1;

  // Both layers number White's sets among Black's free cells, so every row has the same parents.
  std::vector<std::array<std::uint32_t, kPiecesEach>> parents_of;
  for_each_subset(CellSet(game.board().cells().bits() >> kPiecesEach), kPiecesEach,
                  [&](CellSet white, std::size_t) {
                    auto* parent = parents_of.emplace_back().begin();
                    for (const Cell dropped : white)
                      *parent++ = subset_rank(white.without(dropped));
                  });

  parallel_for(parents.rows().count(), [&](std::size_t row) {
    const auto values = last_drop.subspan(row * parents.row_length(), parents.row_length());
    const CellSet black = parents.rows().representative(row);
    if (const Figure* figure = game.figure(black)) {
      if (drops_win && figure->points >= goal) std::ranges::fill(values, Distance::of(0));
      return;
    }
    const std::uint64_t start = row * children.row_length();
    std::vector<char> forbidden(children.row_length());
    for (const Figure& figure : game.figures()) {
      if (!drops_win && !figure.cells.overlaps(black))
        forbidden[children.rank_in_row(row, figure.cells) - start] = 1;
    }
    std::vector<int> best(values.size(), std::numeric_limits<int>::min());
    for (std::size_t child = 0; child < parents_of.size(); ++child) {
      if (forbidden[child] != 0) continue;
      const int merit = sign * movement[start + child].merit();
      for (const auto parent : parents_of[child]) best[parent] = std::max(best[parent], merit);
    }
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = Distance::from_merit(sign * best[i]).before();
  });
}

}  // namespace teeko
